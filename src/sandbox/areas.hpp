#pragma once

#include "sandbox/finder.hpp"
#include "sandbox/intent.hpp"

namespace ambit::sandbox {

/// Gives the workspaces, the home folder, the system and the scratch folders the rights of the intent's mode.
void lay_out_areas(const Finder& finder, Intent& intent);

}  // namespace ambit::sandbox
