#pragma once

#include "effects/session.hpp"
#include "effects/shell/state.hpp"

namespace ambit::effects {

/// Sets a scalar, and judges what its value makes other programs do: `PAGER`, `LD_PRELOAD`, `HUSKY=0`.
void assign_variable(Session& session, State& state, std::string_view name, Value value,
                     bool exported = false);

/// Whether the shell prints what it runs, as `set -x` and `set -v` make it. An `inherited` setting holds for
/// the shells that it starts.
void set_tracing(State& state, bool on, bool inherited = false);
bool is_tracing(const State& state);

}  // namespace ambit::effects
