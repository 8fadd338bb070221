#pragma once

#include <vector>

#include "hosts/host.hpp"

namespace ambit::hosts {

/// Reads the host's files, and runs its hook as the host would, with a harmless call and a refused one.
/// No finding means that the guard is live. The calls are only judged, never run.
std::vector<Finding> examine(const Host& host, const Setup& setup);

/// Whether the policy for the setup's project loads.
std::vector<Finding> examine_policy(const Setup& setup);

}  // namespace ambit::hosts
