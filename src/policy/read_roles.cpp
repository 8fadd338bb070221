#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "policy/draft.hpp"

namespace ambit::policy {
namespace {

constexpr std::string_view kRoleKeys[] = {"description", "tools", "onRequest", "mcp",
                                          "mode",        "write", "rules"};

std::vector<Field> values_of(const Field& role, std::string_view key) {
  const std::optional<Field> field = role.find(key);
  return field ? field->one_or_more() : std::vector<Field>();
}

/// Takes `Read, Grep` too, as subagent files have it.
std::vector<std::string> read_tools(const Field& role, std::string_view key) {
  std::vector<std::string> tools;
  for (const Field& item : values_of(role, key)) {
    if (contains(item.text(), '('))
      item.fail("a tool is given whole; narrow it with `mode`, `write` or `rules`");
    for (const std::string_view name : split(item.text(), ", ")) {
      if (name.starts_with("mcp__")) item.fail("MCP servers and their tools go under `mcp`");
      if (std::count(std::begin(kRoleTools), std::end(kRoleTools), name) == 0) {
        item.fail(unknown_word("tool", name, kRoleTools));
      }
      if (std::count(tools.begin(), tools.end(), name) == 0) tools.emplace_back(name);
    }
  }
  return tools;
}

std::string read_server(const Field& item) {
  constexpr std::string_view kPrefix = "mcp__";
  std::string_view name = item.text();
  if (name.starts_with(kPrefix)) name.remove_prefix(kPrefix.size());
  const auto is_allowed = [](char c) { return is_name_char(c) || c == '-' || c == '.'; };
  if (name.empty() || !std::all_of(name.begin(), name.end(), is_allowed)) {
    item.fail("name a server, as in `tracker`, or one of its tools, as in `tracker__get_issue`");
  }
  return std::string(name);
}

std::vector<Rule> read_own_rules(const Field& list, const Draft& draft) {
  for (const Field& item : list.items()) {
    if (!item.node().is_map()) continue;
    if (const auto conditions = item.find("conditions"))
      conditions->fail_at_key("a role's rules have no conditions");
    if (item.required("op").choice<Op>(kOpNames) == Op::allow) {
      item.fail("a role only tightens, so its rules ask or deny");
    }
    if (item.required("pattern").text() == "*") item.fail("to take a tool away, leave it out of `tools`");
  }
  Draft own{draft.facts};
  read_rules(list, own);
  if (!own.policy.errors.empty()) throw Error(own.policy.errors[0]);
  return effective_rules(own);
}

Role read_role(const Field& field, const Draft& draft) {
  if (!is_agent_name(field.name()))
    field.fail_at_key("a role's name is a lower-case letter, then up to 63 of those, digits, - and _");
  if (find_role({}, field.name()))
    field.fail_at_key("a built-in role cannot be changed; choose another name");
  field.expect_keys(kRoleKeys);
  field.required("tools");

  Role role{.name = std::string(field.name()),
            .tools = read_tools(field, "tools"),
            .on_request = read_tools(field, "onRequest"),
            .origin = field.origin()};
  std::erase_if(role.tools, [&](const std::string& tool) { return role.asks_for(tool); });
  const std::optional<Field> description = field.find("description");
  role.description =
      description ? std::string(trim(description->text())) : concat("Works in the ", role.name, " role.");
  if (const auto mode = field.find("mode")) role.mode = mode->mode();
  for (const Field& item : values_of(field, "mcp")) role.mcp.push_back(read_server(item));
  for (const Field& item : values_of(field, "write")) {
    role.writable.push_back({.kind = "edit",
                             .subject = Subject::edit,
                             .pattern = draft.expand(item.text()),
                             .op = Op::allow,
                             .origin = item.origin()});
  }
  if (role.writable.empty() && field.node().find("write") != nullptr) {
    field.fail_at_key("`write` names no path; for a role that writes nothing, set a `mode` such as 0404");
  }
  if (const auto rules = field.find("rules")) role.rules = read_own_rules(*rules, draft);
  return role;
}

}  // namespace

void read_roles(const Field& field, Draft& draft) {
  for (const Field& member : field.members()) {
    draft.attempt([&] {
      const auto earlier = draft.policy.roles.find(member.name());
      if (earlier != draft.policy.roles.end()) {
        if (!member.origin().may_loosen(earlier->second.origin)) {
          return draft.note(member.origin(),
                            concat("the role ", member.name(), " is ignored: the managed policy defines it"));
        }
        draft.policy.roles.erase(earlier);
      }
      draft.policy.roles.emplace(member.name(), read_role(member, draft));
    });
  }
}

}  // namespace ambit::policy
