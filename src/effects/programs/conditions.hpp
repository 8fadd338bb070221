#pragma once

#include "effects/programs/process.hpp"

namespace ambit::effects {

/// Judges the operands of `test` or `[[ ]]`, and decides a lone comparison of known text.
Outcome test_condition(Actor& actor, std::span<const Value> words);

}  // namespace ambit::effects
