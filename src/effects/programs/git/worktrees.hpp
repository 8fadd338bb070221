#pragma once

#include "effects/programs/process.hpp"

namespace ambit::effects::git {

/// Makes a checkout in a folder. If the folder is new, later commands of the call have nothing to lose there.
void make_checkout(Process& process, const Value& folder);

}  // namespace ambit::effects::git
