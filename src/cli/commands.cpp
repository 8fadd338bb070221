#include "cli/command.hpp"

namespace ambit::cli {

// Each is defined in the file that implements it.
extern const Command kCheck;
extern const Command kMode;
extern const Command kAllow;
extern const Command kAsk;
extern const Command kDeny;
extern const Command kTrust;
extern const Command kPolicy;
extern const Command kPolicyShow;
extern const Command kPolicyCheck;

std::span<const Command* const> all_commands() {
  // clang-format off
  static constexpr const Command* kCommands[] = {
      &kCheck,
      &kMode,
      &kAllow,
      &kAsk,
      &kDeny,
      &kTrust,
      &kPolicy,
      &kPolicyShow,
      &kPolicyCheck,
  };
  // clang-format on
  return kCommands;
}

}  // namespace ambit::cli
