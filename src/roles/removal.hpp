#pragma once

#include <string>
#include <vector>

#include "policy/policy.hpp"
#include "roles/targets.hpp"
#include "settings/file_change.hpp"

namespace ambit::roles {

/// What takes a host's agents out again. Their names stay bound in the policy.
struct Removal {
  std::vector<settings::FileChange> changes;
  /// The files with an agent that is not as `role write` would write it now. The user may have edited it.
  std::vector<std::string> kept;
};

/// Changes nothing yet. Throws if a file cannot be read.
Removal plan_removal(const Target& target, const policy::Policy& policy, const hosts::Places& places,
                     bool in_project);

}  // namespace ambit::roles
