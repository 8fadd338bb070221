#pragma once

#include "hosts/rules/language.hpp"

namespace ambit::hosts::zed {

extern const RuleLanguage kRules;
extern const Writing kWriting;

/// The tools that change files. Each has its own rules.
inline constexpr std::string_view kFileTools[] = {"edit_file",        "write_file", "delete_path",
                                                  "create_directory", "move_path",  "copy_path"};
/// By `Op`.
inline constexpr std::string_view kLists[] = {"always_allow", "always_confirm", "always_deny"};
inline constexpr std::string_view kDefaults[] = {"allow", "confirm", "deny"};

NativeRule parse_rule(std::string_view tool, std::string_view regex, bool case_sensitive, Op op);
/// A tool's `default`, or with an empty name the one for all tools.
NativeRule parse_default(std::string_view tool, Op op);

NativeVerdict judge(const RuleSet& rules, const Request& request);

}  // namespace ambit::hosts::zed
