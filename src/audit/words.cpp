#include "audit/words.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::audit {

std::vector<std::string> loose_words(std::string_view text) {
  std::vector<std::string> words(1);
  char quote = '\0';
  for (const char c : text) {
    if (quote == '\0' ? contains("\"'", c) : c == quote) {
      quote = quote == '\0' ? c : '\0';
    } else if (quote != '\0' || !is_space(c)) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::vector<std::string> command_words(std::string_view text) {
  std::vector<std::string> words = loose_words(text);
  words.erase(words.begin(), std::find_if_not(words.begin(), words.end(), is_assignment));
  return words;
}

std::string program_name(std::string_view word) {
  std::string name = to_lower(word.substr(word.find_last_of("/\\") + 1));
  if (name.ends_with(".exe") || name.ends_with(".cmd")) name.resize(name.size() - 4);
  const size_t version = name.find_first_of("0123456789");
  const bool is_versioned = version != name.npos &&
                            name.find_first_not_of("0123456789.m", version) == name.npos &&
                            is_one_of(std::string_view(name).substr(0, version),
                                      {"python", "pypy", "pip", "node", "ruby", "perl", "php", "lua"});
  return is_versioned ? name.substr(0, version) : name;
}

bool is_assignment(std::string_view word) {
  return contains(word, '=') && is_identifier(word.substr(0, word.find('=')));
}

}  // namespace ambit::audit
