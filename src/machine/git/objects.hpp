#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "base/mapped_file.hpp"
#include "machine/git/bytes.hpp"

namespace ambit::machine::git {

struct Object {
  /// Numbered as in a pack.
  enum class Type { commit = 1, tree = 2, blob = 3, tag = 4 };

  Type type;
  std::string content;
};

/// A repository's objects: loose, packed (gitformat-pack(5)), or borrowed from its alternates.
class Objects {
 public:
  Objects(const std::string& folder, size_t id_size);

  /// Throws if the object is absent, as it may be in a partial or shallow clone.
  Object read(std::string_view id, const Deadline& deadline) const;

 private:
  struct Pack {
    explicit Pack(const std::string& stem) : index(stem + ".idx"), data(stem + ".pack") {}
    MappedFile index;
    MappedFile data;
  };

  void add_store(const std::string& folder);
  std::optional<uint64_t> find_offset(const Pack& pack, std::string_view id) const;
  Object unpack(const Pack& pack, uint64_t offset, const Deadline& deadline) const;

  size_t id_size_;
  std::vector<std::string> folders_;
  std::list<Pack> packs_;
};

}  // namespace ambit::machine::git
