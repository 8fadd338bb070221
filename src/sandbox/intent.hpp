#pragma once

#include <string>
#include <vector>

#include "effects/analyse.hpp"
#include "policy/policy.hpp"
#include "sandbox/layout.hpp"

namespace ambit::sandbox {

/// What the policy wants of a sandbox.
struct Intent {
  Mode mode;
  Layout layout;
  std::vector<std::string> missing_folders;  ///< In the layout, and to be made before it is enforced.
  std::vector<std::string> gaps;             ///< What no kernel would enforce.
  std::vector<std::string> refusals;         ///< Denies that no kernel would enforce.
};

/// Reads the disk, and changes nothing. `policy_folder` is the user's. The secrets in /etc are left alone
/// without mounts.
Intent intent_of(const policy::Policy& policy, const std::vector<policy::Role>& roles,
                 const effects::World& world, const std::string& policy_folder, bool has_mounts);

}  // namespace ambit::sandbox
