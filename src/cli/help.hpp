#pragma once

#include <string>

#include "cli/command.hpp"

namespace ambit::cli {

/// `ambit role write [OPTIONS] ROLE`
std::string usage_of(const Command& command);
/// What `--help` prints.
std::string help_of(const Command& command);

}  // namespace ambit::cli
