#pragma once

#include <string>

#include "sandbox/finder.hpp"
#include "sandbox/intent.hpp"

// What is closed in every mode.

namespace ambit::sandbox {

/// Makes credentials and secret files unreadable. Those in /etc take mounts.
void guard_secrets(const Finder& finder, Layout& layout, bool has_mounts);
/// Makes agents' settings, start-up files and tool folders read-only.
void guard_settings(const Finder& finder, Layout& layout);
/// Makes a folder of Ambit's own read-only, or else nothing runs.
void guard_ambit(const Finder& finder, Intent& intent, const std::string& given);

}  // namespace ambit::sandbox
