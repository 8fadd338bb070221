#pragma once

#include "effects/actions/network.hpp"
#include "effects/programs/process.hpp"

namespace ambit::effects {

bool is_code_role(catalog::Role role);

/// Judges code in the language of `role`; for a file role, the code in that file. `-` is standard input.
void run_code(Process& process, catalog::Role role, const Value& code);

/// A use of the data at the process's `url`, `host` or `database` arguments, or else at a local server.
void use_data(Process& process, DataUse use, std::string_view gist = {});

}  // namespace ambit::effects
