#pragma once

#include <string>
#include <string_view>

#include "hosts/rules/language.hpp"

namespace ambit::hosts::claude {

extern const RuleLanguage kRules;
extern const Writing kWriting;

/// One rule, from a settings file or from front matter. It has no span.
NativeRule parse_rule(std::string_view text, Op op, Level level = Level::project);

/// What stands in a rule's parentheses, without their escapes. Empty if it has none.
std::string specifier_of(std::string_view text);

NativeVerdict judge(const RuleSet& rules, const Request& request);

}  // namespace ambit::hosts::claude
