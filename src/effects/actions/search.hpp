#pragma once

#include <string>
#include <vector>

#include "effects/session.hpp"

namespace ambit::effects {

/// A search that prints matching lines.
struct Search {
  enum class Syntax : uint8_t { basic, extended, fixed };

  std::vector<std::string> patterns;  ///< None means that any line may be printed.
  Syntax syntax = Syntax::extended;
  bool ignores_case = false;
  bool sees_hidden = true;
  bool sees_ignored = true;
  std::vector<std::string> included;  ///< Globs for file names; none means all.
};

/// Searches a file, or all beneath a folder. It exposes a secret file there only if a line of it would match.
void search_path(Actor& actor, const Value& path, const Search& search);
/// Adds the filter for names that a search printed because their files match.
void filter_by_content(Session& session, Search search);
/// Searches the secret file at a resolved path.
void search_secret(Actor& actor, const std::string& file, const Search& search);

}  // namespace ambit::effects
