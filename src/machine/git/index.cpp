#include "machine/git/index.hpp"

#include <algorithm>
#include <climits>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::machine::git {
namespace {

constexpr uint32_t kSubmoduleMode = 0160000;
constexpr uint64_t kHasMoreFlags = 0x4000;
constexpr uint64_t kStageBits = 0x3000;
constexpr uint64_t kIntentToAdd = 0x2000;
constexpr size_t kEntryAlignment = 8;
constexpr int kDeepestFolder = 256;

uint32_t word(Cursor& cursor) {
  return static_cast<uint32_t>(cursor.number(4));
}

Timestamp timestamp(const timespec& time) {
  return {static_cast<uint32_t>(time.tv_sec), static_cast<uint32_t>(time.tv_nsec)};
}

}  // namespace

Fingerprint Fingerprint::of(const struct stat& status) {
#ifdef __APPLE__
  Fingerprint result{timestamp(status.st_ctimespec), timestamp(status.st_mtimespec)};
#else
  Fingerprint result{timestamp(status.st_ctim), timestamp(status.st_mtim)};
#endif
  result.inode = static_cast<uint32_t>(status.st_ino);
  result.size = static_cast<uint32_t>(status.st_size);
  return result;
}

Index::Index(const std::string& file, size_t id_size) : file_(file), id_size_(id_size) {
  if (!file_.exists()) return;
  Cursor cursor(file_.bytes());
  require(cursor.take(4) == "DIRC");
  const uint32_t version = word(cursor);
  require(version >= 2 && version <= 4);
  for (uint32_t left = word(cursor); left > 0; --left) {
    IndexEntry entry = read_entry(cursor, version);
    require(entries_.empty() || entries_.back().path <= entry.path);
    if (entries_.empty() || entries_.back().path != entry.path) entries_.push_back(std::move(entry));
  }
  while (cursor.rest().size() > id_size_) {
    const std::string_view extension = cursor.take(4);
    require(is_upper(extension[0]));  // Any other changes what the entries mean.
    Cursor content(cursor.take(word(cursor)));
    if (extension == "TREE" && !content.at_end()) read_cached_trees(content, "", 0);
  }
  require(cursor.rest().size() == id_size_);
}

IndexEntry Index::read_entry(Cursor& cursor, uint64_t version) const {
  const size_t start = cursor.rest().size();
  IndexEntry entry;
  entry.fingerprint.changed = {word(cursor), word(cursor)};
  entry.fingerprint.modified = {word(cursor), word(cursor)};
  cursor.take(4);  // The device.
  entry.fingerprint.inode = word(cursor);
  entry.is_submodule = word(cursor) == kSubmoduleMode;
  cursor.take(8);  // The owner and group.
  entry.fingerprint.size = word(cursor);
  entry.id = cursor.take(id_size_);
  const uint64_t flags = cursor.number(2);
  entry.is_conflicted = (flags & kStageBits) != 0;
  if ((flags & kHasMoreFlags) != 0) entry.is_only_announced = (cursor.number(2) & kIntentToAdd) != 0;

  if (version == 4) {
    const std::string_view previous = entries_.empty() ? std::string_view() : entries_.back().path;
    const uint64_t dropped = cursor.offset_varint();
    require(dropped <= previous.size());
    entry.path = concat(previous.substr(0, previous.size() - dropped), cursor.until('\0'));
  } else {
    entry.path = cursor.until('\0');
    cursor.take((kEntryAlignment - (start - cursor.rest().size()) % kEntryAlignment) % kEntryAlignment);
  }
  require(entry.path.size() < PATH_MAX);
  return entry;
}

void Index::read_cached_trees(Cursor& cursor, const std::string& parent, int depth) {
  const std::string folder = path::join(parent, cursor.until('\0'));
  require(depth < kDeepestFolder && folder.size() < PATH_MAX);
  const bool is_valid = leading_number(cursor.until(' ')) >= 0;
  int64_t subfolders = leading_number(cursor.until('\n'));
  if (is_valid) cached_trees_[folder] = cursor.take(id_size_);
  for (; subfolders > 0; --subfolders) read_cached_trees(cursor, folder, depth + 1);
}

std::vector<IndexEntry>::const_iterator Index::first_from(std::string_view path) const {
  return std::partition_point(entries_.begin(), entries_.end(),
                              [&](const IndexEntry& entry) { return entry.path < path; });
}

const IndexEntry* Index::find(std::string_view path) const {
  const auto found = first_from(path);
  return found != entries_.end() && found->path == path ? &*found : nullptr;
}

std::span<const IndexEntry> Index::beneath(std::string_view folder) const {
  if (folder.empty()) return entries_;
  return {first_from(concat(folder, "/")), first_from(concat(folder, "0"))};  // '0' follows '/'.
}

std::span<const IndexEntry> Index::at_or_beneath(std::string_view path) const {
  const IndexEntry* entry = find(path);
  return entry != nullptr && beneath(path).empty() ? std::span(entry, 1) : beneath(path);
}

std::string_view Index::cached_tree(const std::string& folder) const {
  const auto found = cached_trees_.find(folder);
  return found == cached_trees_.end() ? std::string_view() : found->second;
}

bool Index::is_racy(const IndexEntry& entry) const {
  return entry.fingerprint.modified >= Fingerprint::of(file_.status()).modified;
}

}  // namespace ambit::machine::git
