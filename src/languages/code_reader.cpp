#include "languages/code_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/holes.hpp"
#include "base/text.hpp"

namespace ambit::languages {
namespace {

/// The size of the bracket expression at the start of the text; all of the text if it is not closed.
size_t bracket_size(std::string_view text) {
  size_t size = text.starts_with("[^") ? 2 : 1;
  if (size < text.size() && text[size] == ']') ++size;
  while (size < text.size() && text[size] != ']') {
    if (text[size] == '[' && size + 1 < text.size() && contains(":.=", text[size + 1])) {
      size = std::min(text.find(std::string{text[size + 1], ']'}, size + 2), text.size()) + 1;
    }
    ++size;
  }
  return size + 1;
}

}  // namespace

char CodeReader::take() {
  const char c = peek();
  take(1);
  return c;
}

std::string_view CodeReader::take(size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  return taken;
}

bool CodeReader::accept(char c) {
  return accept(std::string_view(&c, 1));
}

bool CodeReader::accept(std::string_view text) {
  if (!rest_.starts_with(text)) return false;
  rest_.remove_prefix(text.size());
  return true;
}

std::string_view CodeReader::take_any_of(std::string_view characters) {
  return take(rest_.find_first_not_of(characters));
}

std::string_view CodeReader::take_before(std::string_view characters) {
  return take(rest_.find_first_of(characters));
}

std::string_view CodeReader::take_name() {
  size_t size = 0;
  while (is_name_char(peek(size)) || peek(size) == kAnyName) ++size;
  return take(size);
}

std::string_view CodeReader::take_raw(std::string_view close) {
  return take_closed(rest_.find(close), close.size());
}

std::string_view CodeReader::take_escaped(char close, char open) {
  size_t size = 0;
  for (size_t depth = 0; size < rest_.size(); ++size) {
    const char c = rest_[size];
    if (c == close && depth-- == 0) break;
    if (c == open && open != '\0') ++depth;
    if (c == '\\') ++size;
  }
  return take_closed(size, 1);
}

std::string_view CodeReader::take_regex(char close) {
  size_t size = 0;
  while (size < rest_.size() && rest_[size] != close) {
    size += rest_[size] == '[' ? bracket_size(rest_.substr(size)) : rest_[size] == '\\' ? 2 : 1;
  }
  return take_closed(size, 1);
}

std::string_view CodeReader::take_closed(size_t size, size_t closer_size) {
  if (size >= rest_.size()) left_open_ = true;
  const std::string_view inside = take(size);
  take(closer_size);
  return inside;
}

void Findings::add(Action action) {
  constexpr size_t kRecent = 16;
  if (action.kind == Action::Kind::unknown && std::exchange(has_unknown_, true)) return;
  const std::span<const Action> recent = std::span(actions_).last(std::min(kRecent, actions_.size()));
  if (std::ranges::find(recent, action) == recent.end()) actions_.push_back(std::move(action));
}

void Findings::unknown(std::string_view cause) {
  add(Action::Kind::unknown, cause);
}

void Findings::run_shell(std::string_view text) {
  if (text != any_text()) add(Action::Kind::run_shell, text);
  if (contains(text, kAnyText)) unknown("it runs a command that is put together at run time");
}

}  // namespace ambit::languages
