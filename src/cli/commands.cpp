#include "cli/command.hpp"

namespace ambit::cli {

// Each is defined in the file that implements it.
extern const Command kCheck;

std::span<const Command* const> all_commands() {
  // clang-format off
  static constexpr const Command* kCommands[] = {
      &kCheck,
  };
  // clang-format on
  return kCommands;
}

}  // namespace ambit::cli
