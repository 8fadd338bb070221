#pragma once

#include "hosts/rules/language.hpp"

namespace ambit::hosts::cursor {

// Both follow Cursor's documentation. It needs an account, and no copy has been run against them.

/// The editor's `permissions.json`, which has only allow lists.
extern const RuleLanguage kRules;
/// `cli-config.json` and `cli.json`.
extern const RuleLanguage kCliRules;

/// The patterns for `program`, or for `program:arguments`, which are a glob.
Patterns command_patterns(std::string_view entry);
/// The pattern for `server:tool`, and the way back.
std::string mcp_pattern(std::string_view entry);
std::string mcp_entry(std::string_view pattern);

NativeVerdict judge(const RuleSet& rules, const Request& request);

}  // namespace ambit::hosts::cursor
