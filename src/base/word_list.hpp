#pragma once

#include <string_view>

namespace ambit {

/// Whether `word` is one of `words`, which are separated by spaces.
constexpr bool is_among(std::string_view word, std::string_view words) {
  // Both are short, so plain loops beat the calls that `find` and `==` make.
  size_t matched = 0;
  bool is_possible = !word.empty();
  for (const char c : words) {
    if (c != ' ') {
      is_possible = is_possible && matched < word.size() && word[matched++] == c;
    } else if (is_possible && matched == word.size()) {
      return true;
    } else {
      matched = 0;
      is_possible = !word.empty();
    }
  }
  return is_possible && matched == word.size();
}

}  // namespace ambit
