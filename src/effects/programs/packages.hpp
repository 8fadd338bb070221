#pragma once

#include "effects/programs/process.hpp"

// Telling the project's own dependencies and modules from foreign code.

namespace ambit::effects {

/// Adds a package, named as its manager takes it: `left-pad@1`, `requests>=2`, `./local`, a URL.
void add_package(Actor& actor, const Value& package);
/// Fetches the package that the first word names, if need be, and runs its program.
void run_package(Process& process, std::span<const Value> words);
void run_python_module(Process& process, std::span<const Value> words);
/// Inline code imports a module that its language has no model of.
void import_module(Actor& actor, std::string_view module);

/// The nearest file of this name in the actor's folder or one above it in the workspace, or empty.
std::string find_upward(const Actor& actor, std::string_view name);

}  // namespace ambit::effects
