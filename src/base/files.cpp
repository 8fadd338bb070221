#include "base/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit {
namespace {

Error too_large(std::string_view subject, size_t limit) {
  const std::string size =
      limit % kMebibyte == 0 ? concat(std::to_string(limit / kMebibyte), " MiB") : count_of(limit, "byte");
  return Error(concat(subject, " is larger than the limit of ", size));
}

}  // namespace

Descriptor::~Descriptor() {
  if (fd_ >= 0) ::close(fd_);
}

Error system_error(std::string_view action, std::string_view subject) {
  return Error(concat("cannot ", action, " ", subject, ": ", std::strerror(errno)), Fault::io);
}

size_t read_some(int fd, std::span<char> space, std::string_view subject) {
  ssize_t got = 0;
  while ((got = ::read(fd, space.data(), space.size())) < 0) {
    if (errno != EINTR) throw system_error("read", subject);
  }
  return got;
}

std::string read_all(int fd, size_t limit, std::string_view subject) {
  struct stat status = {};
  const size_t expected = ::fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 2047;
  if (expected > limit && S_ISREG(status.st_mode)) throw too_large(subject, limit);

  std::string bytes(expected + 1, '\0');
  for (size_t size = 0;;) {
    if (size == bytes.size()) bytes.resize(std::min(size * 2, limit + 1));
    const size_t got = read_some(fd, std::span(bytes).subspan(size), subject);
    if (got == 0) {
      bytes.resize(size);
      return bytes;
    }
    size += got;
    if (size > limit) throw too_large(subject, limit);
  }
}

std::optional<std::string> read_file(const std::string& path, size_t limit) {
  // Without O_NONBLOCK, a named pipe in a settings file's place would hang the caller.
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (file) return read_all(file.get(), limit, path);
  if (errno == ENOENT || errno == ENOTDIR) return std::nullopt;
  throw system_error("read", path);
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

void make_folders(const std::string& folder, unsigned mode) {
  const auto make = [&] {
    return ::mkdir(folder.c_str(), static_cast<mode_t>(mode)) == 0 || errno == EEXIST;
  };
  if (make()) return;
  if (errno == ENOENT && folder.starts_with('/')) make_folders(std::string(path::parent(folder)), mode);
  if (!make()) throw system_error("make the folder", folder);
}

std::vector<std::string> list_folder(const std::string& folder) {
  std::vector<std::string> names;
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(folder.c_str()), ::closedir);
  while (const dirent* entry = stream ? ::readdir(stream.get()) : nullptr) {
    if (!is_one_of(entry->d_name, {".", ".."})) names.emplace_back(entry->d_name);
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace ambit
