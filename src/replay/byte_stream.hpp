#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace ambit::replay {

/// The bytes of a file or of standard input, unpacked if they are in zstd, as Codex keeps old sessions.
class ByteStream {
 public:
  /// `on_read` is told how many bytes each read took from the file. Throws if the file does not open.
  ByteStream(const std::string& path, std::function<void(size_t)> on_read);
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;
  ~ByteStream();

  /// Of the file as it is stored. Valid until the first `read`.
  std::string_view first_bytes() const { return unread_; }
  /// As a `LineReader::Source`.
  size_t read(std::span<char> space);

 private:
  struct Unpacker;
  size_t read_file(std::span<char> space);
  bool refill();

  std::string path_;
  Descriptor file_;
  std::function<void(size_t)> on_read_;
  std::string buffer_;
  std::string_view unread_;
  std::unique_ptr<Unpacker> unpacker_;
};

}  // namespace ambit::replay
