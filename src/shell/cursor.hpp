#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "base/span.hpp"

namespace ambit::shell {

/// A place in some shell text. All but the `raw` functions look through line continuations.
/// The text has no NUL, so NUL marks its end.
class Cursor {
 public:
  /// `origins` gives the source offset of each byte and of the end, if the text is not the source itself.
  explicit Cursor(std::string_view text, const uint32_t* origins = nullptr)
      : text_(text), origins_(origins) {}

  size_t position() const { return position_; }
  size_t size() const { return text_.size(); }
  void move_to(size_t position) { position_ = std::min(position, text_.size()); }
  void skip_raw(size_t count) { move_to(position_ + count); }

  char raw_at(size_t position) const { return position < text_.size() ? text_[position] : '\0'; }
  std::string_view raw(size_t begin, size_t end) const { return text_.substr(begin, end - begin); }
  std::string_view raw_rest() const { return text_.substr(position_); }

  size_t after_continuations(size_t position) const {
    while (raw_at(position) == '\\' && raw_at(position + 1) == '\n') position += 2;
    return position;
  }

  /// The position of the character after the one at `position`.
  size_t after(size_t position) const { return after_continuations(position + 1); }

  char peek() {
    position_ = after_continuations(position_);
    return raw_at(position_);
  }

  char peek_second() {
    peek();
    return raw_at(after(position_));
  }

  char take() {
    const char c = peek();
    skip_raw(1);
    return c;
  }

  bool accept(char c) {
    if (peek() != c) return false;
    skip_raw(1);
    return true;
  }

  bool accept(std::string_view text) {
    size_t end = position_;
    for (const char c : text) {
      end = after_continuations(end);
      if (raw_at(end++) != c) return false;
    }
    position_ = end;
    return true;
  }

  uint32_t origin(size_t position) const {
    return origins_ ? origins_[position] : static_cast<uint32_t>(position);
  }
  Span span(size_t begin, size_t end) const { return {origin(begin), origin(end)}; }
  Span span_from(size_t begin) const { return span(begin, position_); }

  /// A cursor at `begin` that sees nothing from `end` on.
  Cursor slice(size_t begin, size_t end) const {
    Cursor part(text_.substr(0, end), origins_);
    part.move_to(begin);
    return part;
  }

 private:
  std::string_view text_;
  const uint32_t* origins_;
  size_t position_ = 0;
};

/// Whether the character ends an unquoted word.
constexpr bool is_metacharacter(char c) {
  switch (c) {
    case '\0':
    case ' ':
    case '\t':
    case '\n':
    case ';':
    case '&':
    case '|':
    case '<':
    case '>':
    case '(':
    case ')': return true;
    default: return false;
  }
}

/// The size of the text before the first `end` that no backslash escapes; all of it if there is none.
constexpr size_t escaped_size(std::string_view text, char end) {
  size_t size = 0;
  while (size < text.size() && text[size] != end) size += text[size] == '\\' ? 2U : 1U;
  return std::min(size, text.size());
}

}  // namespace ambit::shell
