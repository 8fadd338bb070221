#pragma once

#include "hosts/rules/language.hpp"

namespace ambit::hosts::copilot {

/// The approvals that Copilot CLI saves. They can neither ask nor deny, so they are read and never written,
/// and this is not among `all_rule_languages()`.
extern const RuleLanguage kRules;

}  // namespace ambit::hosts::copilot
