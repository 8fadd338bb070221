#pragma once

#include <string>

#include "base/terminal.hpp"
#include "sync/merge.hpp"

namespace ambit::sync {

/// How many rules were kept, a table of those that were not, and the notes. Unless `in_full` is set, a long
/// table is condensed and cut short. It is safe to print.
std::string report(const Target& target, const Merged& merged, bool in_full, const Painter& paint = {});

/// One line of a pattern, a command or a message, without secrets or control characters.
std::string safe_line(std::string_view text);

}  // namespace ambit::sync
