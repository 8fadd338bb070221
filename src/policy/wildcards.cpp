#include "policy/wildcards.hpp"

#include <algorithm>

#include "base/holes.hpp"
#include "base/text.hpp"

namespace ambit::policy {
namespace {

/// Follows every way to line up a pattern of `pattern_size` units with a text of `text_size`. A star of the
/// pattern takes any number of the text's units, and a hole of the text any number of those that `fit` it.
template <class IsStar, class IsHole, class Fit>
bool line_up(size_t pattern_size, size_t text_size, IsStar is_star, IsHole is_hole, Fit fit) {
  // reached[p]: the pattern's first p units can match the text so far.
  std::vector<char> reached(pattern_size + 1);
  reached[0] = 1;
  for (size_t t = 0;; ++t) {
    const bool at_hole = t < text_size && is_hole(t);
    for (size_t p = 0; p < pattern_size; ++p) {
      if (reached[p] && (is_star(p) || (at_hole && fit(p, t)))) reached[p + 1] = 1;
    }
    if (t == text_size) return reached.back();
    if (at_hole) continue;
    bool any = false;
    for (size_t p = pattern_size + 1; p-- > 0;) {
      const bool stays = p < pattern_size && reached[p] && is_star(p);
      const bool advances = p > 0 && reached[p - 1] && !is_star(p - 1) && fit(p - 1, t);
      any |= stays || advances;
      reached[p] = static_cast<char>(stays || advances);
    }
    if (!any) return false;
  }
}

bool spans_folders(std::string_view name) {
  return name == "**" || contains(name, kAnyFolders) || contains(name, kAnyText);
}

}  // namespace

bool could_match(std::string_view pattern, std::string_view text) {
  if (!has_hole(text)) return matches_stars(pattern, text);
  const auto fits = [&](size_t p, size_t t) {
    const char c = pattern[p];
    if (!is_hole(text[t])) return c == text[t];
    const bool starts_option = c == '-' && p > 0 && pattern[p - 1] == ' ';
    return text[t] == kAnyText || (c != ' ' && !starts_option && (c != '/' || text[t] == kAnyFolders));
  };
  return line_up(
      pattern.size(), text.size(), [&](size_t p) { return pattern[p] == '*'; },
      [&](size_t t) { return is_hole(text[t]); }, fits);
}

bool covers_path(Names pattern, Names path) {
  return line_up(
      pattern.size(), path.size(), [&](size_t p) { return pattern[p] == "**"; }, [](size_t) { return false; },
      [&](size_t p, size_t t) { return !spans_folders(path[t]) && matches_stars(pattern[p], path[t]); });
}

bool could_match_path(Names pattern, Names path) {
  return line_up(
      pattern.size(), path.size(), [&](size_t p) { return pattern[p] == "**"; },
      [&](size_t t) { return spans_folders(path[t]); },
      [&](size_t p, size_t t) { return spans_folders(path[t]) || could_match(pattern[p], path[t]); });
}

}  // namespace ambit::policy
