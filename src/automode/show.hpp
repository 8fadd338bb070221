#pragma once

#include <string>
#include <vector>

#include "automode/critique.hpp"
#include "hosts/locations.hpp"
#include "policy/policy.hpp"

namespace ambit::automode {

/// The four lists in force, with `$defaults` expanded and each hazard spelled out.
std::string as_json(const policy::AutoMode& auto_mode);
/// The four lists that Claude Code uses, with `$defaults` standing for its own entries, and what it ignores.
std::string as_json(const Lists& lists);
std::string as_json(const std::vector<Finding>& findings);

/// Where the policy's prose rules are not enforced, and what to do about it. Empty if they are enforced
/// everywhere.
std::vector<std::string> gaps_in_prose_rules(const policy::Policy& policy, const hosts::Places& places);

}  // namespace ambit::automode
