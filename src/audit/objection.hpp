#pragma once

#include <optional>
#include <string_view>

#include "audit/finding.hpp"

namespace ambit::audit {

/// The gravest finding that the audit would have against this allow, such as `Bash(git log *)`, in the user's
/// Claude Code settings. It has no file, and may be a note.
std::optional<Finding> objection_to_rule(std::string_view rule);

}  // namespace ambit::audit
