#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ambit {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool is_letter(char c) {
  return is_upper(c) || (c >= 'a' && c <= 'z');
}
constexpr bool is_name_char(char c) {
  return is_letter(c) || is_digit(c) || c == '_';
}
constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char to_lower(char c) {
  return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}
constexpr bool contains(std::string_view text, char c) {
  return text.find(c) != text.npos;
}

constexpr bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  for (const std::string_view choice : choices) {
    if (text == choice) return true;
  }
  return false;
}

/// Whether the text is one or more decimal digits.
bool is_number(std::string_view text);
/// Whether the text is a letter or underscore followed by letters, digits and underscores.
bool is_identifier(std::string_view text);

std::string concat_all(std::initializer_list<std::string_view> pieces);
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
  return concat_all({std::string_view(pieces)...});
}

std::string join(std::span<const std::string> pieces, std::string_view separator);
/// Cuts at any of the separators and leaves out empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");
/// Removes and returns the text before the first separator, and the separator; or all of the text.
constexpr std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(head.size() < text.size() ? head.size() + 1 : text.size());
  return head;
}
std::string_view trim(std::string_view text);
/// The text after its UTF-8 byte order mark, if it has one.
constexpr std::string_view without_bom(std::string_view text) {
  return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}
std::string to_lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string pad_right(std::string_view text, size_t width);
/// "1 file", "2 files".
std::string count_of(size_t count, std::string_view noun);

/// Matches the whole text. `*` spans anything, and every other character is itself.
bool matches_stars(std::string_view pattern, std::string_view text);

/// The text as one word of a POSIX shell command.
std::string shell_quote(std::string_view text);

/// ` (did you mean "x"?)` for the candidate nearest to a mistyped word, or nothing if none is near.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace ambit
