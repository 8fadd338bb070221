#pragma once

#include "machine/environment.hpp"
#include "policy/policy.hpp"
#include "policy/sources.hpp"

namespace ambit::policy {

/// Reads and merges the layers. What does not load is left out and named in `Policy::errors`.
Policy load_leniently(const Folders& folders, const machine::Environment& environment,
                      bool writes_cache = true);

/// Throws the policy's first error, if it has any.
void require_loaded(const Policy& policy);

}  // namespace ambit::policy
