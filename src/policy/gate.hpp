#pragma once

#include <optional>
#include <string>

#include "policy/decision.hpp"

namespace ambit::policy {

/// The answer for an agent that cannot ask, and runs whatever a four-digit mode covers.
struct Gate {
  std::string block_message;  ///< The standard one, which callers compare byte for byte. Empty if it may run.
  std::string objection;      ///< What stands in the way that the digits do not show, if anything.
};

/// Without `allowed`, nothing is blocked.
Gate gate(const Decision& decision, std::optional<Mode> allowed);

}  // namespace ambit::policy
