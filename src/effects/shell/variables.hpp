#pragma once

#include "effects/session.hpp"
#include "effects/shell/state.hpp"

namespace ambit::effects {

/// Sets a scalar, and judges what its value makes other programs do: `PAGER`, `LD_PRELOAD`, `HUSKY=0`.
void assign_variable(Session& session, State& state, std::string_view name, Value value,
                     bool exported = false);

}  // namespace ambit::effects
