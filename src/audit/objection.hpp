#pragma once

#include <optional>
#include <string_view>

#include "audit/finding.hpp"

namespace ambit::audit {

/// What the audit would say against an allow for this command pattern, such as `git log *` or `npm test`, in
/// the user's Claude Code settings: its gravest finding, if any. That has no file, and may be a note.
std::optional<Finding> objection_to_allow(std::string_view pattern);
/// The same for any rule as Claude Code spells it, such as `Edit(~/notes/**)`.
std::optional<Finding> objection_to_rule(std::string_view rule);

}  // namespace ambit::audit
