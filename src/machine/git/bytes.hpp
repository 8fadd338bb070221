#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

// What the readers of git's binary files share. They throw `Error` at anything that they cannot read.

namespace ambit::machine::git {

/// An object's name as raw bytes: 20 of SHA-1 or 32 of SHA-256.
using ObjectId = std::string;
inline constexpr size_t kSha1Size = 20;
inline constexpr size_t kSha256Size = 32;

std::string to_hex(std::string_view id);
ObjectId from_hex(std::string_view hex);

/// Throws unless the data is as git's format requires.
void require(bool is_well_formed);

class Deadline {
 public:
  explicit Deadline(std::chrono::nanoseconds limit) : end_(std::chrono::steady_clock::now() + limit) {}
  /// Throws once the time is up.
  void check() const;

 private:
  std::chrono::steady_clock::time_point end_;
};

/// Reads through bytes, and never past their end.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes, uint64_t offset = 0) : rest_(bytes) { take(offset); }

  std::string_view rest() const { return rest_; }
  bool at_end() const { return rest_.empty(); }
  std::string_view take(uint64_t count);
  /// The bytes before `end`, which is consumed too.
  std::string_view until(char end);
  uint8_t byte() { return static_cast<uint8_t>(take(1)[0]); }
  /// A big-endian number of `width` bytes.
  uint64_t number(size_t width);
  /// Seven bits a byte, low bits first, as in the sizes of a delta.
  uint64_t size_varint();
  /// Seven bits a byte, high bits first and with no redundant forms, as in the offset of a delta's base.
  uint64_t offset_varint();

 private:
  std::string_view rest_;
};

/// The number that the text starts with, or 0.
int64_t leading_number(std::string_view text, int base = 10);

}  // namespace ambit::machine::git
