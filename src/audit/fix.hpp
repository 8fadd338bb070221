#pragma once

#include <optional>
#include <span>

#include "audit/document.hpp"
#include "audit/finding.hpp"
#include "settings/file_change.hpp"

namespace ambit::audit {

/// The change that makes the findings' fixes, if there are any. Only Claude Code's settings are edited:
/// there, removing an allow or repairing an ask or deny cannot let anything more run, as it can where order
/// decides. A finding whose fix is not made loses it.
std::optional<settings::FileChange> plan_fixes(const Document& document, std::span<Finding> findings);

}  // namespace ambit::audit
