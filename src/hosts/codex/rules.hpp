#pragma once

#include "hosts/rules/language.hpp"

namespace ambit::hosts::codex {

extern const RuleLanguage kRules;

/// By `Op`.
inline constexpr std::string_view kDecisions[] = {"allow", "prompt", "forbidden"};

/// For each word of a prefix, its alternatives.
using Prefix = std::vector<std::vector<std::string>>;

NativeRule prefix_rule(const Prefix& prefix, Op op);
/// Reads the `prefix_rule` calls of a Starlark file. Any other statement becomes a conditional rule.
RuleFile read_starlark(const RuleSource& source);

NativeVerdict judge(const RuleSet& rules, const Request& request);

}  // namespace ambit::hosts::codex
