#pragma once

#include <string>

#include "effects/analysis.hpp"
#include "hosts/host.hpp"

namespace ambit::hosts {

/// Whether the host, left to itself, has leave for the call: the user's own allow rules cover it, or it
/// leaves the default mode only to write the agent's notes. This reads the host's settings.
bool has_hosts_leave(const Host& host, const effects::Call& call, const effects::Analysis& analysis,
                     const std::string& project);

}  // namespace ambit::hosts
