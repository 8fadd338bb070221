#include "policy/role.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "policy/field.hpp"
#include "policy/policy.hpp"

namespace ambit::policy {
namespace {

std::vector<Rule> documentation_paths() {
  std::vector<Rule> rules;
  for (const char* pattern : {"docs/**", "doc/**", "*.md", "*.mdx", "*.rst", "*.adoc"}) {
    rules.push_back({.kind = "edit", .subject = Subject::edit, .pattern = pattern, .op = Op::allow});
  }
  return rules;
}

}  // namespace

bool Role::has(std::string_view tool) const {
  return std::find(tools.begin(), tools.end(), tool) != tools.end();
}

bool Role::asks_for(std::string_view tool) const {
  return std::find(on_request.begin(), on_request.end(), tool) != on_request.end();
}

Mode Role::reach() const {
  if (has("Bash") || has("Agent") || !mcp.empty()) return mode;
  Mode of_tools{04404};
  if (has_writing_tool()) of_tools = of_tools | Mode{02202};
  if (has("WebFetch") || has("WebSearch")) of_tools = of_tools | Mode::of(Scope::network, Access::read);
  return mode & of_tools;
}

std::vector<Role> built_in_roles() {
  return {
      {.name = "research",
       .description = "Reads the project and the web. Cannot write or run commands.",
       .tools = {"Read", "Glob", "Grep", "WebFetch", "WebSearch"}},
      {.name = "plan",
       .description = "Reads the project, and asks before using the web. Cannot write or run commands.",
       .tools = {"Read", "Glob", "Grep"},
       .on_request = {"WebFetch", "WebSearch"}},
      {.name = "code",
       .description = "Edits and runs code. Has no web tools, but its shell keeps the mode's network digit.",
       .tools = {"Read", "Write", "Edit", "Bash", "Glob", "Grep"}},
      {.name = "review",
       .description = "Reads the project. Cannot write, run commands or use the web.",
       .tools = {"Read", "Glob", "Grep"}},
      {.name = "docs",
       .description = "Writes documentation only. Cannot run commands or use the web.",
       .tools = {"Read", "Write", "Edit", "Glob", "Grep"},
       .writable = documentation_paths()},
  };
}

std::vector<Role> all_roles(const Policy& policy) {
  std::vector<Role> roles = built_in_roles();
  for (const auto& [name, role] : policy.roles) roles.push_back(role);
  return roles;
}

std::optional<Role> find_role(const Policy& policy, std::string_view name) {
  if (const auto own = policy.roles.find(name); own != policy.roles.end()) return own->second;
  for (Role& role : built_in_roles()) {
    if (role.name == name) return std::move(role);
  }
  return std::nullopt;
}

Role role_named(const Policy& policy, std::string_view name) {
  if (std::optional<Role> role = find_role(policy, name)) return *std::move(role);
  const std::vector<Role> roles = all_roles(policy);
  std::vector<std::string_view> names;
  names.reserve(roles.size());
  for (const Role& role : roles) names.emplace_back(role.name);
  throw Error(unknown_word("role", name, names), Fault::usage);
}

bool is_agent_name(std::string_view text) {
  constexpr size_t kLongest = 64;
  const auto is_allowed = [](char c) { return (is_name_char(c) && !is_upper(c)) || c == '-'; };
  return !text.empty() && text.size() <= kLongest && is_letter(text[0]) &&
         std::all_of(text.begin(), text.end(), is_allowed);
}

}  // namespace ambit::policy
