#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "policy/engine.hpp"
#include "policy/option_values.hpp"

// Options that every command which consults the policy reads in the same way.

namespace ambit::cli {

inline constexpr Option kCwdOption{"--cwd", "DIR", "Work from this folder"};
inline constexpr Option kModeOption{"--mode", "MODE",
                                    "Use this mode, four octal digits, in place of the policy's"};
inline constexpr Option kRoleOption{"--role", "ROLE", "Add the limits of this role"};
inline constexpr Option kPolicyOption{"--policy", "DIR",
                                      "Use this folder in place of your own policy folder"};

using policy::absolute_path;
using policy::parse_mode;

/// `--cwd`, or the working directory.
std::string chosen_folder(const Arguments& arguments);
/// From `--policy`, `--mode` and `--role`.
policy::Options engine_options(const Arguments& arguments);

/// Prints what was left out of the policy, on standard error.
void print_notes(const std::vector<std::string>& notes);

}  // namespace ambit::cli
