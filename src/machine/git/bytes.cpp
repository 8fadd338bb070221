#include "machine/git/bytes.hpp"

#include <charconv>

#include "base/error.hpp"

namespace ambit::machine::git {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr uint8_t kMoreBytes = 0x80;
constexpr uint8_t kLowSevenBits = 0x7f;

}  // namespace

std::string to_hex(std::string_view id) {
  std::string hex;
  for (const char c : id) {
    hex += kHexDigits[static_cast<uint8_t>(c) >> 4];
    hex += kHexDigits[c & 0xf];
  }
  return hex;
}

ObjectId from_hex(std::string_view hex) {
  require(hex.find_first_not_of(kHexDigits) == hex.npos);
  ObjectId id;
  for (Cursor cursor(hex); !cursor.at_end();) id += static_cast<char>(leading_number(cursor.take(2), 16));
  return id;
}

int64_t leading_number(std::string_view text, int base) {
  int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, base);
  return number;
}

void require(bool is_well_formed) {
  if (!is_well_formed) throw Error("the repository is damaged, or in a format that Ambit does not read");
}

void Deadline::check() const {
  if (std::chrono::steady_clock::now() >= end_) throw Error("reading the repository took too long");
}

std::string_view Cursor::take(uint64_t count) {
  require(count <= rest_.size());
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

std::string_view Cursor::until(char end) {
  const std::string_view taken = take(rest_.find(end));
  take(1);
  return taken;
}

uint64_t Cursor::number(size_t width) {
  uint64_t value = 0;
  for (const char c : take(width)) value = value << 8 | static_cast<uint8_t>(c);
  return value;
}

uint64_t Cursor::size_varint() {
  uint64_t value = 0;
  for (int shift = 0;; shift += 7) {
    require(shift < 64);
    const uint8_t next = byte();
    value |= static_cast<uint64_t>(next & kLowSevenBits) << shift;
    if ((next & kMoreBytes) == 0) return value;
  }
}

uint64_t Cursor::offset_varint() {
  for (uint64_t value = 0;; ++value) {
    const uint8_t next = byte();
    value = value << 7 | (next & kLowSevenBits);
    if ((next & kMoreBytes) == 0) return value;
  }
}

}  // namespace ambit::machine::git
