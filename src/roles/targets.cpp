#include "roles/targets.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "policy/edit.hpp"
#include "policy/field.hpp"
#include "settings/json_editor.hpp"

namespace ambit::roles {
namespace {

using policy::Role;
using Names = std::vector<std::string>;

/// What hosts call one of a role's tools. A name may be several, with spaces between.
struct Spelling {
  std::string_view claude;
  std::string_view gemini;
  std::string_view copilot;
  std::string_view opencode;
  std::string_view zed;
};

constexpr Spelling kSpellings[] = {
    {"Read", "read_file", "view", "read", "read_file"},
    {"Glob", "glob list_directory", "glob", "glob list", "find_path list_directory"},
    {"Grep", "grep_search", "grep", "grep", "grep"},
    {"Write", "write_file", "create", "edit", "write_file create_directory"},
    {"Edit", "replace", "edit", "edit", "edit_file"},
    {"NotebookEdit", "", "", "", ""},
    {"Bash", "run_shell_command", "execute", "bash", "terminal"},
    {"WebFetch", "web_fetch", "web_fetch", "webfetch", "fetch"},
    {"WebSearch", "google_web_search", "web_search", "websearch codesearch", "search_web"},
    {"Agent", "", "agent", "task", "spawn_agent"},
};
static_assert(std::size(kSpellings) == std::size(policy::kRoleTools));

/// Only the hook can ask, so without it a tool on request is left out.
enum class OnRequest : uint8_t { kept, left_out };

bool holds(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

Names tools_of(const Role& role, std::string_view Spelling::*host, OnRequest on_request) {
  Names names;
  for (const Spelling& tool : kSpellings) {
    if (!role.has(tool.claude) && !(on_request == OnRequest::kept && role.asks_for(tool.claude))) continue;
    for (const std::string_view name : split(tool.*host)) names.emplace_back(name);
  }
  return names;
}

Names all_tools(std::string_view Spelling::*host) {
  Names names;
  for (const Spelling& tool : kSpellings) {
    for (const std::string_view name : split(tool.*host)) {
      if (!holds(names, name)) names.emplace_back(name);
    }
  }
  return names;
}

/// The server, and the tool or `*`.
std::pair<std::string, std::string> split_server(const std::string& name) {
  const size_t cut = name.find("__");
  return {name.substr(0, cut), cut == name.npos ? "*" : name.substr(cut + 2)};
}

void add_servers(Names& tools, const Role& role, std::string_view prefix, std::string_view separator) {
  for (const std::string& name : role.mcp) {
    const auto [server, tool] = split_server(name);
    tools.push_back(concat(prefix, server, separator, tool));
  }
}

std::string yaml_list(Names names) {
  for (std::string& name : names) name = policy::yaml_text(name);
  return concat("[", join(names, ", "), "]");
}

std::string instructions(const Role& role) {
  std::string text = concat("You work in the ", role.name, " role. ", role.description, "\n");
  if (!role.writable.empty()) text += "\nWrite only to these paths:\n";
  for (const policy::Rule& rule : role.writable) text += concat("- `", rule.pattern, "`\n");
  return text +
         "\nIf the task needs more than the role allows, say what is needed. Do not work around a refusal.\n";
}

std::string mark(const Role& role) {
  return concat(kMark, " from the ", role.name, " role. Writing it again replaces this file.\n");
}

std::string markdown(const Agent& agent, const std::string& limits) {
  return concat("---\n", mark(agent.role), "name: ", policy::yaml_text(agent.name),
                "\ndescription: ", policy::yaml_text(agent.role.description), "\n", limits, "---\n\n",
                instructions(agent.role));
}

std::string for_claude(const Agent& agent, const std::string& /*file*/, const std::string& /*text*/) {
  Names tools = tools_of(agent.role, &Spelling::claude, OnRequest::kept);
  for (const std::string& name : agent.role.mcp) tools.push_back(concat("mcp__", name));
  return markdown(agent, concat("tools: ", tools.empty() ? "[]" : join(tools, ", "), "\n"));
}

std::string for_gemini(const Agent& agent, const std::string& /*file*/, const std::string& /*text*/) {
  Names tools = tools_of(agent.role, &Spelling::gemini, OnRequest::left_out);
  add_servers(tools, agent.role, "mcp_", "_");
  return markdown(agent, concat("tools: ", yaml_list(tools), "\n"));
}

std::string for_copilot(const Agent& agent, const std::string& /*file*/, const std::string& /*text*/) {
  Names tools = tools_of(agent.role, &Spelling::copilot, OnRequest::kept);
  add_servers(tools, agent.role, "", "/");
  return markdown(agent, concat("tools: ", yaml_list(tools), "\n"));
}

/// An agent's `allow` or `ask` would override the user's own denies, so this only takes away.
std::string for_opencode(const Agent& agent, const std::string& /*file*/, const std::string& /*text*/) {
  const Names kept = tools_of(agent.role, &Spelling::opencode, OnRequest::kept);
  std::string denies;
  for (const std::string& tool : all_tools(&Spelling::opencode)) {
    if (!holds(kept, tool)) denies += concat("  ", tool, ": deny\n");
  }
  if (agent.role.mcp.empty()) denies += "  \"*_*\": deny\n";
  return markdown(agent, concat("mode: all\n", denies.empty() ? "" : "permission:\n", denies));
}

std::string for_codex(const Agent& agent, const std::string& /*file*/, const std::string& /*text*/) {
  const bool writes = agent.role.reach().allows(Scope::workspace, Access::write);
  return concat(mark(agent.role), "name = ", json::portable_quote(agent.name),
                "\ndescription = ", json::portable_quote(agent.role.description),
                "\ndeveloper_instructions = ", json::portable_quote(instructions(agent.role)), "\n",
                writes ? "" : "sandbox_mode = \"read-only\"\n");
}

std::string for_zed(const Agent& agent, const std::string& file, const std::string& text) {
  settings::JsonEditor editor(file, text);
  const auto set = [&](settings::Path path, std::string_view json) {
    path.insert(path.begin(), {"agent", "profiles", agent.name});
    editor.set(path, json);
  };
  const Names kept = tools_of(agent.role, &Spelling::zed, OnRequest::left_out);
  json::Writer out;
  out.begin_object();
  for (const std::string& tool : all_tools(&Spelling::zed)) out.key(tool).boolean(holds(kept, tool));
  set({"name"}, json::quote(agent.name));
  set({"tools"}, out.end_object().take_line());
  set({"enable_all_context_servers"}, "false");
  // A profile names MCP tools one by one; it has no way to say "all of this server's".
  set({"context_servers"}, "{}");
  for (const std::string& name : agent.role.mcp) {
    const auto [server, tool] = split_server(name);
    if (tool != "*") set({"context_servers", server, "tools", tool}, "true");
  }
  return editor.text();
}

constexpr Target kTargets[] = {
    {"claude", hosts::claude::kUserAgents, hosts::claude::kProjectAgents, ".md", for_claude},
    {.name = "codex",
     .user = hosts::codex::kUserAgents,
     .project = hosts::codex::kProjectAgents,
     .suffix = ".toml",
     .write = for_codex,
     .lists_tools = false,
     .searches_unseen = true},
    {.name = "gemini",
     .user = hosts::gemini::kUserAgents,
     .project = hosts::gemini::kProjectAgents,
     .suffix = ".md",
     .write = for_gemini,
     .hook_knows_agent = false},
    {.name = "opencode",
     .user = hosts::opencode::kUserAgents,
     .project = hosts::opencode::kProjectAgents,
     .suffix = ".md",
     .write = for_opencode,
     .lists_servers = false},
    {"copilot", hosts::copilot::kUserAgents, hosts::copilot::kProjectAgents, ".agent.md", for_copilot},
    {.name = "zed", .user = hosts::zed::kUserSettings, .write = for_zed, .hook_knows_agent = false},
};

}  // namespace

std::span<const Target> all_targets() {
  return kTargets;
}

const Target& target_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Target& target : kTargets) {
    if (target.name == name) return target;
    names.push_back(target.name);
  }
  throw Error(policy::unknown_word("host", name, names), Fault::usage);
}

std::string claude_flags(const Role& role) {
  const Names tools = tools_of(role, &Spelling::claude, OnRequest::kept);
  return concat(tools.empty() ? "--tools=" : "--tools ", join(tools, ","),
                role.mcp.empty() ? " --disallowedTools mcp__* --strict-mcp-config" : "");
}

}  // namespace ambit::roles
