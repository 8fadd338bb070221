#pragma once

#include <span>
#include <string_view>
#include <vector>

// Patterns with stars, against text that may have holes (base/holes.hpp). `matches_stars` says whether a
// pattern surely matches such text, and whether it covers all that another pattern does.

namespace ambit::policy {

/// Whether the holes could be filled so that the pattern matches.
bool could_match(std::string_view pattern, std::string_view text);

/// A path's or a path pattern's names. In a pattern, `**` is any number of them.
using Names = std::span<const std::string_view>;

/// Whether the pattern matches the path however its holes are filled. The path may be a pattern too.
bool covers_path(Names pattern, Names path);
bool could_match_path(Names pattern, Names path);

}  // namespace ambit::policy
