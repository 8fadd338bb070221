#pragma once

#include <string>
#include <vector>

#include "sandbox/plan.hpp"

namespace ambit::sandbox {

/// Confines this process and replaces it with the command, so that signals, the terminal and the exit status
/// are the command's own. Throws if the plan cannot be enforced. Returns 126 or 127, as a shell does, if the
/// command cannot be started.
int run(const Plan& plan, std::vector<std::string> command);

}  // namespace ambit::sandbox
