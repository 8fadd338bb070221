#pragma once

#include <string>
#include <vector>

#include "effects/analyse.hpp"
#include "policy/merge.hpp"

namespace ambit::policy {

/// Each line starts with a file and a line number.
struct Verification {
  size_t examples = 0;
  std::vector<std::string> failures;  ///< Examples that do not hold.
  std::vector<std::string> warnings;  ///< Rules that cannot do what they seem to.
};

/// Tries the examples of rules and of users' programs as calls from `folder`, and looks for dead rules.
Verification verify(const Merged& merged, effects::World world, const std::string& folder);

/// Why the rule cannot do what it seems to; empty if it can.
std::string why_dead(const Rule& rule, const Policy& policy, const effects::World& world);

}  // namespace ambit::policy
