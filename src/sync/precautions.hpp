#pragma once

#include <vector>

#include "sync/demand.hpp"

namespace ambit::sync {

/// Adds the asks that a host without the hook needs beneath the allows for commands: for hazards, and for the
/// other spellings of what the rules restrict. Sets what is left of each allow on such a host.
void add_precautions(const policy::Policy& policy, std::vector<Demand>& demands);

}  // namespace ambit::sync
