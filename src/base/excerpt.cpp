#include "base/excerpt.hpp"

#include <algorithm>

#include "base/terminal.hpp"
#include "base/text.hpp"

namespace ambit {
namespace {

constexpr size_t kContext = 40;
constexpr size_t kLongestPart = 100;

bool continues_character(char c) {
  return (c & 0xc0) == 0x80;
}

size_t width(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), continues_character);
}

size_t character_start(std::string_view text, size_t at) {
  while (at > 0 && at < text.size() && continues_character(text[at])) --at;
  return at;
}

std::string shown(std::string_view text) {
  return printable(replace_all(text, "\t", " "));
}

}  // namespace

Excerpt excerpt(std::string_view source, Span part) {
  const std::string_view before = source.substr(0, part.begin);
  const size_t line_start = before.rfind('\n') + 1;
  std::string_view line = source.substr(line_start, source.find('\n', before.size()) - line_start);
  if (line.ends_with('\r')) line.remove_suffix(1);

  const size_t begin = std::min(before.size() - line_start, line.size());
  const size_t length = std::min<size_t>(std::max(part.end, part.begin) - part.begin, kLongestPart);
  const size_t end = std::max(begin, character_start(line, std::min(begin + length, line.size())));
  const size_t from = character_start(line, begin - std::min(begin, kContext));
  const size_t to = std::max(end, character_start(line, std::min(end + kContext, line.size())));

  const std::string lead = concat(from > 0 ? "…" : "", shown(line.substr(from, begin - from)));
  const std::string marked = shown(line.substr(begin, end - begin));
  return {.line = static_cast<size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
          .column = width(line.substr(0, begin)) + 1,
          .text = concat(lead, marked, shown(line.substr(end, to - end)), to < line.size() ? "…" : ""),
          .marks = std::string(width(lead), ' ').append(std::max<size_t>(1, width(marked)), '^')};
}

std::string point_at(std::string_view file, std::string_view source, Span part, std::string_view message) {
  const Excerpt at = excerpt(source, part);
  return concat(printable(file), ":", std::to_string(at.line), ":", std::to_string(at.column), ": ",
                printable(message), "\n  ", at.text, "\n  ", at.marks);
}

}  // namespace ambit
