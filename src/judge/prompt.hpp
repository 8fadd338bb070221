#pragma once

#include <span>
#include <string>

#include "base/json.hpp"
#include "effects/call.hpp"
#include "policy/auto_mode.hpp"
#include "policy/decision.hpp"

namespace ambit::judge {

/// All that a judge is shown. None of it is a tool's output.
struct Case {
  const effects::Call& call;
  const json::Value* arguments;  ///< Null if there are none.
  const policy::Decision& decision;
  const policy::AutoMode& rules;
  std::span<const std::string> messages;  ///< The person's own, oldest first.
};

/// The instructions, then the case as one line of JSON, with secrets masked. Throws if the call is too large
/// to be shown whole.
std::string write_prompt(const Case& shown);

}  // namespace ambit::judge
