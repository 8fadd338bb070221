#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"

namespace ambit {

inline constexpr size_t kMebibyte = size_t{1} << 20;

/// Owns a file descriptor, which is negative if the file did not open.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_;
};

/// An error for the system call that just failed: "cannot read x: Permission denied".
Error system_error(std::string_view action, std::string_view subject);

/// One read from a descriptor: 0 at the end. Throws, naming `subject`, on failure.
size_t read_some(int fd, std::span<char> space, std::string_view subject);
/// Reads to the end. Throws, naming `subject`, on failure or past `limit` bytes.
std::string read_all(int fd, size_t limit, std::string_view subject);
/// A file's bytes, or nothing if it does not exist. Throws on any other failure, or past `limit` bytes.
std::optional<std::string> read_file(const std::string& path, size_t limit);
/// Returns false, with `errno` set, unless every byte was written.
bool write_all(int fd, std::string_view bytes);
/// Makes a folder and those above it that are missing, with the permissions `mode`. Throws on failure.
void make_folders(const std::string& folder, unsigned mode);
/// The names in a folder, sorted; none if it cannot be read.
std::vector<std::string> list_folder(const std::string& folder);

}  // namespace ambit
