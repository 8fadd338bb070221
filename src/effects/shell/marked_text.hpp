#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "effects/value.hpp"

namespace ambit::effects {

/// A word after substitution, in which each byte remembers how it got there.
struct MarkedText {
  enum Mark : char {
    typed = 't',     ///< Unquoted source text: braces, tildes and globs work.
    expanded = 'e',  ///< From an unquoted expansion: it is split, and globs work.
    quoted = 'q',
    empty = '0',  ///< No byte: an empty pair of quotes, which makes a field.
    gap = ' ',    ///< No byte: the border between two items of "$@".
  };

  std::string text;
  std::string marks;
  Traits traits = 0;

  void append(std::string_view more, Mark mark) {
    if (more.empty() && mark == quoted) return append(" ", empty);
    text += more;
    marks.append(more.size(), mark);
  }
  void append(const MarkedText& more, size_t from = 0, size_t count = std::string::npos) {
    text.append(more.text, from, count);
    marks.append(more.marks, from, count);
    traits |= more.traits;
  }
  void append_value(const Value& more, Mark mark) {
    traits = more.traits_after(text, traits);
    append(more.text, mark);
  }
  bool is_quoted() const {
    return std::all_of(marks.begin(), marks.end(), [](char mark) { return mark == quoted || mark == empty; });
  }
  bool is_typed(size_t at, char c) const { return at < text.size() && text[at] == c && marks[at] == typed; }

  /// The text alone, with a space for each gap.
  Value plain() const;
  /// The text as an fnmatch pattern, in which what was quoted matches only itself.
  std::string pattern() const;
};

/// Brace expansion. Returns false if there would be more than `limit` words.
bool expand_braces(const MarkedText& word, size_t limit, std::vector<MarkedText>& words);
/// Field splitting at the characters of `separators`, which is IFS.
void split_fields(const MarkedText& word, std::string_view separators, std::vector<MarkedText>& fields);

}  // namespace ambit::effects
