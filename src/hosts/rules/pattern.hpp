#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/holes.hpp"

// The one language in which rules of every host, and of the policy, are compared. A pattern is text with
// three wildcards: kAnyText, kAnyName (any text without a slash) and kAnyCharacter. A star is only a star.

namespace ambit::hosts {

inline constexpr char kAnyCharacter = '\xfc';
/// Ends a pattern that needs arguments: `git` and this is `git *` without the bare `git`.
inline constexpr std::string_view kAnyArguments = " \xff";

/// A rule matches what any of its patterns does.
using Patterns = std::vector<std::string>;

constexpr bool is_wildcard(char c) {
  return static_cast<unsigned char>(c) >= static_cast<unsigned char>(kAnyCharacter);
}

/// The text before the first wildcard.
std::string_view literal_start(std::string_view pattern);
bool has_wildcard(std::string_view pattern);

/// Each run of stars becomes kAnyText.
std::string from_stars(std::string_view text);
/// Each wildcard becomes a star, or a question mark.
std::string to_stars(std::string_view pattern);
/// The command alone, and with any arguments.
Patterns with_any_arguments(std::string_view command);
/// The pattern without a final kAnyArguments.
std::string_view stem_of(std::string_view pattern);

/// Whether `outer` matches all that `inner` does. With plain text for `inner`, this is matching.
bool covers(std::string_view outer, std::string_view inner);
bool covers(std::span<const std::string> outer, std::string_view inner);
bool covers(std::span<const std::string> outer, std::span<const std::string> inner);

/// Leaves out each pattern that another covers.
Patterns without_covered(Patterns patterns);

/// A pattern for some of the text that both match, if there is any.
std::optional<std::string> common_part(std::string_view a, std::string_view b);
std::optional<std::string> common_part(std::span<const std::string> a, std::span<const std::string> b);

/// One text that the pattern matches.
std::string example_of(std::string_view pattern);

/// The patterns for a gitignore-style glob beneath `folder`, which is `.`, `~` or empty for the root: `*`
/// stays within a name, `**` crosses folders, and a folder covers all beneath it.
Patterns path_patterns(std::string_view folder, std::string_view glob);

}  // namespace ambit::hosts
