#include "machine/disk.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <memory>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::machine::disk {
namespace {

constexpr int64_t kNanosecondsPerSecond = 1'000'000'000;

FileType type_of_entry(const std::string& folder, const dirent& entry) {
  switch (entry.d_type) {
    case DT_REG: return FileType::file;
    case DT_DIR: return FileType::directory;
    case DT_LNK: return FileType::symlink;
    case DT_UNKNOWN: return type(path::join(folder, entry.d_name));
    default: return FileType::other;
  }
}

struct CloseFolder {
  void operator()(DIR* folder) const { ::closedir(folder); }
};

}  // namespace

FileType type_of(const struct stat& status) {
  if (S_ISREG(status.st_mode)) return FileType::file;
  if (S_ISDIR(status.st_mode)) return FileType::directory;
  return S_ISLNK(status.st_mode) ? FileType::symlink : FileType::other;
}

FileType type(const std::string& path) {
  struct stat status {};
  return ::lstat(path.c_str(), &status) == 0 ? type_of(status) : FileType::missing;
}

std::string link_target(const std::string& path) {
  char buffer[PATH_MAX];
  const ssize_t size = ::readlink(path.c_str(), buffer, sizeof buffer);
  return size > 0 ? std::string(buffer, static_cast<size_t>(size)) : "";
}

std::optional<std::vector<Entry>> list(const std::string& folder) {
  const std::unique_ptr<DIR, CloseFolder> stream(::opendir(folder.c_str()));
  if (!stream) return std::nullopt;
  std::vector<Entry> entries;
  while (const dirent* entry = ::readdir(stream.get())) {
    if (!is_one_of(entry->d_name, {".", ".."}))
      entries.push_back({entry->d_name, type_of_entry(folder, *entry)});
  }
  std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.name < b.name; });
  return entries;
}

std::optional<std::string> read(const std::string& path, size_t limit) {
  // Look before opening: to open a device can itself have an effect.
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
  if (!file) return std::nullopt;
  std::string bytes(std::min(limit, static_cast<size_t>(status.st_size)), '\0');
  size_t filled = 0;
  while (filled < bytes.size()) {
    const ssize_t count = ::read(file.get(), bytes.data() + filled, bytes.size() - filled);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return std::nullopt;
    if (count > 0) filled += static_cast<size_t>(count);
  }
  bytes.resize(filled);
  return bytes;
}

std::optional<int64_t> birth_time(const std::string& path) {
#ifdef __linux__
  struct statx status {};
  if (::statx(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW, STATX_BTIME, &status) != 0) return std::nullopt;
  if ((status.stx_mask & STATX_BTIME) == 0) return std::nullopt;
  return status.stx_btime.tv_sec * kNanosecondsPerSecond + status.stx_btime.tv_nsec;
#else
  struct stat status {};
  if (::lstat(path.c_str(), &status) != 0) return std::nullopt;
  return status.st_birthtimespec.tv_sec * kNanosecondsPerSecond + status.st_birthtimespec.tv_nsec;
#endif
}

}  // namespace ambit::machine::disk
