#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/mapped_file.hpp"
#include "machine/git/bytes.hpp"

namespace ambit::machine::git {

/// A time as the index stores it.
struct Timestamp {
  uint32_t seconds = 0;
  uint32_t nanoseconds = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the defaulted comparison.
  auto operator<=>(const Timestamp&) const = default;
};

/// What git notes of a file to tell later, without reading it, that it has not changed.
struct Fingerprint {
  Timestamp changed;
  Timestamp modified;
  uint32_t inode = 0;
  uint32_t size = 0;

  static Fingerprint of(const struct stat& status);
  bool operator==(const Fingerprint&) const = default;
};

struct IndexEntry {
  std::string path;
  std::string_view id;
  Fingerprint fingerprint;
  bool is_submodule = false;
  bool is_conflicted = false;
  bool is_only_announced = false;  ///< By `git add --intent-to-add`: no content is staged.
};

/// The staging area, in versions 2 to 4 of gitformat-index(5). Split and sparse indexes are refused.
class Index {
 public:
  Index(const std::string& file, size_t id_size);

  const IndexEntry* find(std::string_view path) const;
  /// The entries beneath a folder. The empty name is the top.
  std::span<const IndexEntry> beneath(std::string_view folder) const;
  /// The entry at `path`, or else those beneath it.
  std::span<const IndexEntry> at_or_beneath(std::string_view path) const;
  /// The tree that a folder's entries amount to, if git has noted it. Otherwise empty.
  std::string_view cached_tree(const std::string& folder) const;
  /// Whether the file could have changed within the tick in which the index was written, unseen by its times.
  bool is_racy(const IndexEntry& entry) const;

 private:
  IndexEntry read_entry(Cursor& cursor, uint64_t version) const;
  void read_cached_trees(Cursor& cursor, const std::string& parent, int depth);
  std::vector<IndexEntry>::const_iterator first_from(std::string_view path) const;

  MappedFile file_;
  size_t id_size_;
  std::vector<IndexEntry> entries_;  ///< Sorted by path, and one for each path.
  std::map<std::string, std::string_view> cached_trees_;
};

}  // namespace ambit::machine::git
