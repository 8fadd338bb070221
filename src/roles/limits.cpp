#include "roles/limits.hpp"

#include <algorithm>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "policy/edit.hpp"
#include "policy/patterns.hpp"
#include "policy/policy.hpp"

namespace ambit::roles {
namespace {

using InList = Limit::InList;
using Row = std::vector<std::string>;

std::string table(const std::vector<Row>& rows) {
  std::vector<size_t> widths(rows[0].size());
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) line += pad_right(row[i], widths[i] + 2);
    text += concat(printable(trim(line)), "\n");
  }
  return text;
}

std::string facts_of(const policy::Role& role, const policy::Policy& policy) {
  std::vector<Row> rows;
  const auto add = [&](const char* label, const std::vector<std::string>& values) {
    if (!values.empty()) rows.push_back({label, join(values, ", ")});
  };
  add("Tools", role.tools.empty() ? Row{"none"} : role.tools);
  add("On request", role.on_request);
  add("MCP", role.mcp);
  Row paths;
  for (const policy::Rule& rule : role.writable) paths.push_back(rule.pattern);
  add("Writes", paths);
  for (const policy::Rule& rule : role.rules) add("Rule", {policy::yaml_rule(rule)});
  Row agents;
  for (const auto& [agent, bound] : policy.agents) {
    if (bound.value == role.name) agents.push_back(agent);
  }
  add("Agents", agents);
  add("From", {role.origin.where()});
  return table(rows);
}

}  // namespace

std::string Limit::enforcers_on(const Target& target) const {
  if (is_on_search && target.searches_unseen) return "nothing";
  const bool listed = in_list == InList::yes || (in_list == InList::by_server && target.lists_servers) ||
                      (in_list == InList::on_request && !target.hook_knows_agent);
  Row controls;
  if (listed && target.lists_tools) controls.emplace_back("tool list");
  if (by_hook && target.hook_knows_agent) controls.emplace_back("hook");
  return controls.empty() ? "nothing" : join(controls, ", ");
}

std::vector<Limit> limits_of(const policy::Role& role) {
  const auto lacks = [&](std::initializer_list<std::string_view> tools) {
    return std::none_of(tools.begin(), tools.end(),
                        [&](auto tool) { return role.has(tool) || role.asks_for(tool); });
  };
  const bool is_offline = (role.reach() & Mode{0070}) == Mode{};
  const bool is_read_only = !role.reach().allows(Scope::workspace, Access::write);
  std::vector<Limit> limits;
  if (lacks({"Write", "Edit", "NotebookEdit"}))
    limits.push_back({"no editing tools", InList::yes, true, is_read_only});
  if (lacks({"Bash"})) limits.push_back({"no shell", InList::yes});
  if (lacks({"WebFetch", "WebSearch"})) {
    limits.push_back({"no web tools", InList::yes, true, is_offline, true});
    if (!lacks({"Bash"})) limits.push_back({"no network in the shell", InList::no, is_offline, is_offline});
  }
  if (!role.on_request.empty())
    limits.push_back({"tools on request", InList::on_request, true, false, role.asks_for("WebSearch")});
  if (lacks({"Agent"})) limits.push_back({"no subagents", InList::yes});
  limits.push_back(role.mcp.empty() ? Limit{"no MCP tools", InList::yes}
                                    : Limit{"no other MCP tools", InList::by_server});
  if (role.mode != policy::Role().mode)
    limits.push_back({concat("mode ", role.mode.digits()), InList::no, true, true});
  if (!role.writable.empty()) limits.push_back({"no other writes", InList::no, true, true});
  const auto is_about_paths = [](const policy::Rule& rule) { return policy::is_about_paths(rule.subject); };
  if (std::any_of(role.rules.begin(), role.rules.end(), is_about_paths)) {
    limits.push_back({"path rules", InList::no, true, true});
  }
  if (!std::all_of(role.rules.begin(), role.rules.end(), is_about_paths)) limits.push_back({"other rules"});
  return limits;
}

std::string describe(const policy::Role& role, const policy::Policy& policy) {
  std::vector<Row> rows = {{"Limit"}};
  for (const Target& target : all_targets()) rows[0].emplace_back(target.name);
  rows[0].emplace_back("ambit run");
  for (const Limit& limit : limits_of(role)) {
    Row& row = rows.emplace_back(Row{limit.text});
    for (const Target& target : all_targets()) row.push_back(limit.enforcers_on(target));
    row.emplace_back(limit.by_kernel ? "kernel" : "nothing");
  }
  std::string notes =
      "The hook needs `ambit init`, and an agent that `agents` names. With AMBIT_ROLE set, it holds for\n"
      "the whole run on every host but Zed.\n";
  if (!role.has("Bash") && role.has("Read")) {
    notes += "Codex reads files through its shell, so there the hook lets commands pass that only read.\n";
  }
  if (!role.has("WebSearch"))
    notes += "No hook sees Codex's web search. Only web_search = \"disabled\" in its config.toml ends it.\n";
  return concat(role.name, ": ", printable(role.description), "\n\n", facts_of(role, policy), "\n",
                table(rows), "\n", notes);
}

}  // namespace ambit::roles
