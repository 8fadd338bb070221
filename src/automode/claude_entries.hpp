#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "policy/policy.hpp"

namespace ambit::automode {

/// Ends each entry that `setup` writes, which is how they are told from the user's own.
inline constexpr std::string_view kSignature = " (from Ambit)";

/// The policy as prose for Claude Code's classifier, without what its built-in rules already say.
struct ClaudeEntries {
  std::array<std::vector<std::string>, std::size(policy::kAutoLists)> lists;
  size_t patterns_left_out = 0;  ///< To keep it short. The hook still enforces them.

  static ClaudeEntries of(const policy::Policy& policy);

  const std::vector<std::string>& operator[](policy::AutoList list) const {
    return lists[static_cast<int>(list)];
  }
};

}  // namespace ambit::automode
