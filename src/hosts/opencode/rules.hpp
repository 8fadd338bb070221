#pragma once

#include "hosts/rules/language.hpp"
#include "settings/json_tree.hpp"

namespace ambit::hosts::opencode {

extern const RuleLanguage kRules;
extern const Writing kWriting;

/// The entry `"key": {"pattern": action}`. A bare action has the pattern `*`.
NativeRule parse_rule(std::string_view key, std::string_view pattern, Op op);

/// The value of a `permission` key: the top one, or an agent's.
RuleFile read_permission(const RuleSource& source, const settings::Node& permission);

NativeVerdict judge(const RuleSet& rules, const Request& request);

std::string edit_in_order(const RuleSource& source, const RuleEdit& changes);

/// The key of `permission` for a topic. Empty for MCP and other tools, each of which has its own.
std::string_view key_of(Topic topic);
/// For a few keys, anything but a bare action keeps OpenCode from starting.
bool takes_patterns(std::string_view key);
/// The key for an MCP tool: `server_tool` for `server__tool`.
std::string mcp_key(std::string_view name);

}  // namespace ambit::hosts::opencode
