#define TOML_IMPLEMENTATION
#include "base/toml.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit {
namespace {

/// The position after the string that starts at `at`.
size_t after_string(std::string_view text, size_t at) {
  const char quote = text[at];
  const std::string triple(3, quote);
  const std::string_view closer = text.substr(at, text.substr(at).starts_with(triple) ? 3 : 1);
  at += closer.size();
  while (at < text.size() && !text.substr(at).starts_with(closer))
    at += quote == '"' && text[at] == '\\' ? 2 : 1;
  // A string in three quotes may end in more of them.
  return closer == triple ? text.find_first_not_of(quote, at) : at + 1;
}

}  // namespace

toml::table parse_toml_table(std::string_view text) {
  constexpr int kMostParts = 32;
  int dots = 0;
  for (size_t at = 0; at < text.size();) {
    const char c = text[at];
    dots = contains("=,\n", c) ? 0 : dots + (c == '.');
    if (dots == kMostParts) {
      const auto line = static_cast<toml::source_index>(1 + std::ranges::count(text.substr(0, at), '\n'));
      throw toml::parse_error("a key has more than 32 parts", toml::source_position{line, 1});
    }
    at = c == '#' ? text.find('\n', at) : contains("\"'", c) ? after_string(text, at) : at + 1;
  }
  return toml::parse(text);
}

}  // namespace ambit
