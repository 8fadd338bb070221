#pragma once

#include "effects/programs/process.hpp"

namespace ambit::effects {

/// Applies what a process's entry declares: the role of each argument, its effects, and what it prints.
void apply_entry(Process& process);

/// A line that stands for every file beneath a folder, as a program would print them.
std::string files_beneath(std::string_view folder);

}  // namespace ambit::effects
