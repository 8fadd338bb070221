#pragma once

#include "hosts/rules/language.hpp"

namespace ambit::hosts::copilot {

/// The approvals that Copilot CLI saves. They can neither ask nor deny, so they are read and never written,
/// and this is not among `all_rule_languages()`.
extern const RuleLanguage kRules;

/// Whether the commands that the user told Copilot CLI to stop asking about, in this project, cover the call.
bool is_approved(const effects::Call& call, const Places& places);

}  // namespace ambit::hosts::copilot
