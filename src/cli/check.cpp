#include "cli/command.hpp"

namespace ambit::cli {

extern constexpr Command kCheck{.name = "check", .summary = "Judge a shell command"};

}  // namespace ambit::cli
