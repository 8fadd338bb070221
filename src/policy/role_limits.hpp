#pragma once

#include <string_view>

#include "effects/analyse.hpp"
#include "policy/decision.hpp"
#include "policy/policy.hpp"

namespace ambit::policy {

/// The roles that bind a call besides the one in the policy's `agents`, and how its host's tools fit them.
struct Casting {
  std::string_view role;  ///< Of the whole run, or empty.
  /// The host has no tool for reading files, so a shell command that only reads counts as one.
  bool reads_by_shell = false;
};

/// Adds what the call's roles have against it. A role that does not exist denies everything.
void apply_roles(const effects::Call& call, const Casting& casting, const Policy& policy,
                 const effects::World& world, Decision& decision);

}  // namespace ambit::policy
