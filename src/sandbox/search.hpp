#pragma once

#include <string>

#include "sandbox/finder.hpp"
#include "sandbox/layout.hpp"

// The files that a path rule stands for. The kernel knows files, not patterns.

namespace ambit::sandbox {

/// Where a rule's matches can be.
struct Reach {
  std::string folder;  ///< Before the first star, as written. Empty if it matches in any folder.
  bool is_one_path = false;
};
Reach reach_of(const policy::Rule& rule, const Finder& finder);

/// The rights that an ask or a deny takes away.
Rights taken_by(const policy::Rule& rule);

/// An ask for any folder is looked for in the workspaces, and this far into the home folder.
inline constexpr int kHomeDepthOfAsks = 3;

/// The topmost matches that exist. A deny for any folder is looked for wherever the layout gives what it
/// takes, installed packages aside. Throws if there is too much to search.
Paths find_matches(const policy::Rule& rule, const Finder& finder, const Layout& layout);

}  // namespace ambit::sandbox
