#pragma once

#include <string_view>

#include "hosts/host.hpp"

namespace ambit::hosts {

/// The session of the calls that `ambit doctor` makes up. They are judged as usual, and leave no trace.
inline constexpr std::string_view kTrialSession = "ambit-doctor";

/// Reads one payload from standard input, answers on standard output, and logs. Whatever goes wrong on the
/// way becomes a deny with the cause. Returns the exit status.
int run_hook(const Host& host);

}  // namespace ambit::hosts
