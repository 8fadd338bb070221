#pragma once

#include "hosts/rules/language.hpp"

namespace ambit::hosts::gemini {

extern const RuleLanguage kRules;
extern const Writing kWriting;

/// By `Op`.
inline constexpr std::string_view kDecisions[] = {"allow", "ask_user", "deny"};
inline constexpr std::string_view kShellTool = "run_shell_command";

/// What one `[[rule]]` says for one tool and one prefix.
struct Fields {
  std::string_view tool;
  std::string_view key;  ///< `commandPrefix`, `commandRegex`, `argsPattern`, `mcpName`, or empty.
  std::string_view value;
};

NativeRule parse_rule(const Fields& fields, Op op, int priority);
/// Text as it stands in the JSON that regexes search, without the quotes around it.
std::string json_escaped(std::string_view pattern);

NativeVerdict judge(const RuleSet& rules, const Request& request);

}  // namespace ambit::hosts::gemini
