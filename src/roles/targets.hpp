#pragma once

#include <span>
#include <string>
#include <string_view>

#include "hosts/locations.hpp"
#include "policy/role.hpp"

namespace ambit::roles {

/// A subagent or profile in a role.
struct Agent {
  std::string name;
  policy::Role role;
};

/// A host for which an agent can be written.
struct Target {
  std::string_view name;
  hosts::Location user;
  hosts::Location project;  ///< Without a folder if a project cannot have agents.
  /// Of an agent's own file in those folders. Empty if the locations are settings files that hold all agents.
  std::string_view suffix;
  /// The file's new text, from its path and its present text.
  std::string (*write)(const Agent& agent, const std::string& file, const std::string& text);

  bool lists_tools = true;
  bool lists_servers = true;  ///< It can let some MCP servers in and keep others out.
  bool hook_knows_agent = true;
  bool searches_unseen = false;  ///< Its web search runs on the server, where no hook is called.
};

/// In each agent's own file, so that nobody else's is replaced.
inline constexpr std::string_view kMark = "# Written by `ambit role write`";

std::span<const Target> all_targets();
/// Throws a usage error if there is none.
const Target& target_named(std::string_view name);

/// Claude Code's flags for a whole run in the role. No word needs quotes inside `$(…)`.
std::string claude_flags(const policy::Role& role);

}  // namespace ambit::roles
