#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "machine/repository.hpp"

namespace ambit::machine {

enum class FileType : uint8_t { missing, file, directory, symlink, other };

struct Entry {
  std::string name;
  FileType type;
};

/// All that a decision may know of the computer. It changes nothing and runs nothing. Paths are absolute, and
/// only `list` and `read` follow a link in the last component. An object serves one thread and may remember
/// its answers.
class Machine {
 public:
  virtual ~Machine() = default;

  virtual FileType type(const std::string& path) const = 0;
  /// Empty unless the path is a symbolic link.
  virtual std::string link_target(const std::string& path) const = 0;
  /// A folder's entries, sorted by name; none if it cannot be read.
  virtual const std::vector<Entry>& list(const std::string& folder) const = 0;
  /// Up to `limit` bytes from the start of a regular file.
  virtual std::optional<std::string> read(const std::string& path, size_t limit) const = 0;
  /// When the file came into being, in nanoseconds since 1970, if the file system records it.
  virtual std::optional<int64_t> birth_time(const std::string& path) const = 0;
  /// The checkout whose top folder is `top`, or null if there is none that we can read.
  virtual const Repository* repository(const std::string& top) const = 0;
};

}  // namespace ambit::machine
