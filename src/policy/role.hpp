#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/mode.hpp"
#include "policy/rule.hpp"

namespace ambit::policy {

struct Policy;

/// Limits on an agent, on top of the policy. A role clears nothing.
struct Role {
  std::string name;
  std::string description;
  std::vector<std::string> tools;       ///< By Claude Code's names.
  std::vector<std::string> on_request;  ///< Tools whose every use is asked about.
  std::vector<std::string> mcp;         ///< `server` or `server__tool`.
  Mode mode{07777};
  std::vector<Rule> writable;  ///< If there are any, every write must match one.
  std::vector<Rule> rules;     ///< Asks and denies.
  Origin origin;

  bool has(std::string_view tool) const;
  bool asks_for(std::string_view tool) const;
  /// Any of them can change a file, so the hook makes no difference between the tools that write.
  bool has_writing_tool() const { return has("Write") || has("Edit") || has("NotebookEdit"); }
  bool may_execute() const { return has("Bash") && mode.allows(Scope::workspace, Access::execute); }
  /// `mode`, without what none of `tools` and `mcp` could do.
  Mode reach() const;
};

/// What `tools` may hold.
inline constexpr std::string_view kRoleTools[] = {"Read",         "Glob", "Grep",     "Write",     "Edit",
                                                  "NotebookEdit", "Bash", "WebFetch", "WebSearch", "Agent"};

std::vector<Role> built_in_roles();
/// The built-in roles, then the policy's own.
std::vector<Role> all_roles(const Policy& policy);
std::optional<Role> find_role(const Policy& policy, std::string_view name);
/// Throws a usage error, with the nearest name, if there is none.
Role role_named(const Policy& policy, std::string_view name);

/// Whether every host takes the text for an agent's name: lower-case letters, digits, `-` and `_`.
bool is_agent_name(std::string_view text);

}  // namespace ambit::policy
