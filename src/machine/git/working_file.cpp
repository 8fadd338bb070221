#include "machine/git/working_file.hpp"

#include <fcntl.h>
#include <sha1.h>
#include <sha2.h>

#include <cerrno>

#include "base/files.hpp"
#include "base/text.hpp"
#include "machine/disk.hpp"

namespace ambit::machine::git {
namespace {

/// Works out the id that content of a given size would have as a blob.
class BlobHash {
 public:
  BlobHash(size_t id_size, off_t content_size) : id_size_(id_size) {
    SHA1Init(&sha1_);
    SHA256Init(&sha256_);
    add(concat("blob ", std::to_string(content_size), std::string(1, '\0')));
  }

  void add(std::string_view bytes) {
    const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
    id_size_ == kSha1Size ? SHA1Update(&sha1_, data, bytes.size())
                          : SHA256Update(&sha256_, data, bytes.size());
  }

  ObjectId finish() {
    uint8_t digest[kSha256Size];
    id_size_ == kSha1Size ? SHA1Final(digest, &sha1_) : SHA256Final(digest, &sha256_);
    return {reinterpret_cast<const char*>(digest), id_size_};
  }

 private:
  size_t id_size_;
  SHA1_CTX sha1_{};
  SHA2_CTX sha256_{};
};

void add_file(BlobHash& hash, const std::string& path, const Deadline& deadline) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  char block[16384];
  while (const size_t count = read_some(file.get(), block, path)) {
    hash.add({block, count});
    deadline.check();
  }
}

}  // namespace

bool is_modified(const std::string& file, const IndexEntry& entry, const Index& index,
                 const Deadline& deadline) {
  struct stat status {};
  if (::lstat(file.c_str(), &status) != 0) {
    if (errno == ENOENT || errno == ENOTDIR) return false;
    throw system_error("look at", file);
  }
  const FileType type = disk::type_of(status);
  if (type == FileType::directory) return false;
  if (type == FileType::other || entry.is_conflicted) return true;

  // Git zeroes the size of an entry whose times it does not trust.
  const Fingerprint now = Fingerprint::of(status);
  if (entry.fingerprint.size != 0) {
    if (now.size != entry.fingerprint.size) return true;
    if (now == entry.fingerprint && !index.is_racy(entry)) return false;
  }
  BlobHash hash(entry.id.size(), status.st_size);
  type == FileType::symlink ? hash.add(disk::link_target(file)) : add_file(hash, file, deadline);
  return hash.finish() != entry.id;
}

}  // namespace ambit::machine::git
