#pragma once

#include <sys/stat.h>

#include <string>
#include <string_view>

namespace ambit {

/// A file in memory. Only for files that are replaced by renaming, and so never shrink beneath the mapping.
class MappedFile {
 public:
  /// A file that does not exist is empty. Throws if it cannot be read, or is no regular file.
  explicit MappedFile(const std::string& path);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::string_view bytes() const { return bytes_; }
  bool exists() const { return status_.st_mode != 0; }
  const struct stat& status() const { return status_; }

 private:
  std::string_view bytes_;
  struct stat status_ {};
};

}  // namespace ambit
