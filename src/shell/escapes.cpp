#include <rapidjson/encodings.h>

#include <charconv>
#include <optional>

#include "base/text.hpp"
#include "shell/parse.hpp"

namespace ambit::shell {
namespace {

/// Removes up to `most` digits from the front of the text, and returns their value.
std::optional<uint32_t> take_number(std::string_view& text, int base, size_t most) {
  const std::string_view digits = text.substr(0, most);
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
  if (error != std::errc()) return std::nullopt;
  text.remove_prefix(static_cast<size_t>(end - digits.begin()));
  return value;
}

std::string byte(uint32_t value) {
  return {static_cast<char>(value)};
}

std::string utf8(uint32_t code_point) {
  constexpr uint32_t kLast = 0x10ffff;
  constexpr uint32_t kReplacement = 0xfffd;
  struct {
    void Put(char c) { text += c; }  // NOLINT(readability-identifier-naming): RapidJSON's name
    std::string text;
  } sink;
  rapidjson::UTF8<>::Encode(sink, code_point > kLast ? kReplacement : code_point);
  return sink.text;
}

/// Decodes and removes the escape at the front of the text, whose backslash is already gone.
std::string take_escape(std::string_view& text) {
  constexpr std::string_view kLetters = "abeEfnrtv\\'\"?";
  constexpr std::string_view kMeanings = "\a\b\x1b\x1b\f\n\r\t\v\\'\"?";
  if (const auto value = take_number(text, 8, 3)) return byte(*value);
  const char letter = text.front();
  text.remove_prefix(1);
  if (contains(kLetters, letter)) return {kMeanings[kLetters.find(letter)]};
  if (letter == 'x' && text.starts_with('{')) {
    text.remove_prefix(1);
    uint32_t value = 0;
    while (const auto digit = take_number(text, 16, 1)) value = value << 4U | *digit;
    if (text.starts_with('}')) text.remove_prefix(1);
    return byte(value);
  }
  if (letter == 'x') {
    if (const auto value = take_number(text, 16, 2)) return byte(*value);
  } else if (letter == 'u' || letter == 'U') {
    if (const auto value = take_number(text, 16, letter == 'u' ? 4 : 8)) return utf8(*value);
  } else if (letter == 'c' && !text.empty()) {
    const auto key = static_cast<unsigned char>(text.front());
    text.remove_prefix(text.starts_with("\\\\") ? 2 : 1);
    return byte(key == '?' ? 0x7fU : key & 0x1fU);
  }
  return {'\\', letter};
}

}  // namespace

std::string decode_escapes(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const char c = text.front();
    text.remove_prefix(1);
    if (c == '\\' && !text.empty()) {
      decoded += take_escape(text);
    } else {
      decoded += c;
    }
  }
  // Bash keeps text in C strings.
  return decoded.substr(0, decoded.find('\0'));
}

}  // namespace ambit::shell
