#pragma once

#include <string_view>

namespace ambit {

/// Whether `word` is one of `words`, which are separated by spaces.
constexpr bool is_among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  // Few words of a list share a last character, and the search for one is a single fast call.
  for (size_t end = word.size(); (end = words.find(word.back(), end - 1) + 1) != 0; ++end) {
    const size_t start = end - word.size();
    const bool is_whole =
        (end == words.size() || words[end] == ' ') && (start == 0 || words[start - 1] == ' ');
    if (is_whole && words.substr(start, word.size()) == word) return word.find(' ') == word.npos;
  }
  return false;
}

}  // namespace ambit
