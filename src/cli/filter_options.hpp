#pragma once

#include "cli/command.hpp"
#include "log/filter.hpp"

// The options by which `log` and `replay` choose among past calls.

namespace ambit::cli {

inline constexpr Option kHostFilter{"--host", "HOST", "Only this agent's calls; may be repeated"};
inline constexpr Option kProjectFilter{"--project", "DIR", "Only calls made in this folder; may be repeated"};
inline constexpr Option kSinceFilter{
    "--since", "TIME", "Only from this time on: 30m, 2h, 7d, 2027-01-31 or \"2027-01-31 14:00\""};
inline constexpr Option kUntilFilter{"--until", "TIME", "Only before this time"};

log::Filter filter_of(const Arguments& arguments);

}  // namespace ambit::cli
