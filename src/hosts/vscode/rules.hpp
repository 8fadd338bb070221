#pragma once

#include "hosts/rules/language.hpp"

namespace ambit::hosts::vscode {

/// `chat.tools.terminal.autoApprove`
extern const RuleLanguage kRules;

}  // namespace ambit::hosts::vscode
