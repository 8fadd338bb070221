#pragma once

#include "machine/environment.hpp"
#include "machine/memory_machine.hpp"

// The made-up computer that the test cases refer to. Its user, in /home/dev, works in the checkout
// /home/dev/project on the branch feature/search. There docs/plan.md is changed, notes/ideas.md is untracked,
// .env, data/, build/ and node_modules/ are ignored, and `papers` links to ~/Documents.

namespace ambit::testing {

inline constexpr const char* kSampleHome = "/home/dev";
inline constexpr const char* kSampleProject = "/home/dev/project";

const machine::Machine& sample_machine();
/// A copy to change.
machine::MemoryMachine make_sample_machine();
machine::Environment sample_environment();

}  // namespace ambit::testing
