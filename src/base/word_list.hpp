#pragma once

#include <string_view>

namespace ambit {

/// Whether `word` is one of `words`, which are separated by spaces.
constexpr bool is_among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  if (words.size() <= word.size()) return word == words && word.find(' ') == word.npos;
  for (size_t at = words.find(word); at != words.npos; at = words.find(word, at + 1)) {
    const size_t end = at + word.size();
    const bool is_whole = (at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ');
    if (is_whole) return word.find(' ') == word.npos;
  }
  return false;
}

}  // namespace ambit
