#include "policy/show.hpp"

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "policy/edit.hpp"
#include "policy/kinds.hpp"

namespace ambit::policy {
namespace {

std::string line(std::string_view text, const Origin& origin) {
  constexpr size_t kCommentColumn = 48;
  return concat(printable(concat(pad_right(text, kCommentColumn), "  # ", origin.where())), "\n");
}

std::string section(std::string_view heading, const std::string& lines) {
  return lines.empty() ? "" : concat(heading, ":\n", lines);
}

std::string list_items(std::span<const Setting<std::string>> items, std::string_view indent) {
  std::string lines;
  for (const auto& [value, origin] : items) lines += line(concat(indent, "- ", yaml_text(value)), origin);
  return lines;
}

std::string show_kind(const Kind& kind) {
  std::vector<std::string> parts = {kind.top_level ? "destinationType: top_level"
                                                   : "destinationType: namespaced"};
  if (kind.destination_key.empty() && !kind.top_level) parts.clear();
  if (!kind.destination_key.empty())
    parts.push_back(concat("destinationKey: ", yaml_text(kind.destination_key)));
  std::vector<std::string> targets;
  for (const auto& [target, wanted] : kind.targets)
    targets.push_back(concat(target, wanted ? ": true" : ": false"));
  if (!targets.empty()) parts.push_back(concat("targets: {", join(targets, ", "), "}"));
  const Kind usual = built_in_kind(kind.name).value_or(Kind());
  if (kind.supports_match_mode != usual.supports_match_mode)
    parts.push_back(concat("supportsMatchMode: ", kind.supports_match_mode ? "true" : "false"));
  if (kind.wildcard_suffix != usual.wildcard_suffix)
    parts.push_back(concat("wildcardSuffix: ", yaml_text(kind.wildcard_suffix)));
  return line(concat("  ", yaml_text(kind.name), ": {", join(parts, ", "), "}"), kind.origin);
}

std::string show_role(const Role& role) {
  std::vector<std::string> parts;
  const auto add_list = [&](std::string_view key, const auto& items, auto text_of) {
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (const auto& item : items) texts.push_back(text_of(item));
    if (!texts.empty() || key == "tools") parts.push_back(concat(key, ": [", join(texts, ", "), "]"));
  };
  add_list("tools", role.tools, yaml_text);
  add_list("onRequest", role.on_request, yaml_text);
  add_list("mcp", role.mcp, yaml_text);
  if (role.mode != Role().mode) parts.push_back(concat("mode: \"", role.mode.digits(), "\""));
  add_list("write", role.writable, [](const Rule& rule) { return yaml_text(rule.pattern); });
  add_list("rules", role.rules, yaml_rule);
  return line(concat("  ", yaml_text(role.name), ": {", join(parts, ", "), "}"), role.origin);
}

std::string flow_list(const std::vector<std::string>& items) {
  std::vector<std::string> words;
  words.reserve(items.size());
  for (const std::string& item : items) words.push_back(yaml_text(item));
  return concat("[", join(words, ", "), "]");
}

std::string show_judge(const Setting<JudgeProgram>& judge) {
  const auto& [command, variables, timeout_ms] = judge.value;
  if (command.empty()) return "";
  std::string seconds = std::to_string(timeout_ms / 1000.0);
  seconds.erase(seconds.find_last_not_of('0') + 1);
  if (seconds.ends_with('.')) seconds.pop_back();
  return line(concat("judge: {command: ", flow_list(command), ", env: ", flow_list(variables),
                     ", timeout: ", seconds, "}"),
              judge.origin);
}

}  // namespace

std::string show(const Policy& policy) {
  std::string agents;
  for (const auto& [agent, role] : policy.agents) {
    agents += line(concat("  ", yaml_text(agent), ": ", yaml_text(role.value)), role.origin);
  }
  std::string roles;
  for (const auto& [name, role] : policy.roles) roles += show_role(role);
  std::string kinds;
  for (const Kind& kind : policy.declared_kinds) kinds += show_kind(kind);
  std::string rules;
  for (const Rule& rule : policy.rules.with_fallbacks())
    rules += line(concat("  - ", yaml_rule(rule)), rule.origin);
  std::string auto_mode;
  for (const AutoList list : kAutoLists) {
    auto_mode += section(concat("  ", name_of(list)), list_items(policy.auto_mode[list], "    "));
  }
  std::string programs;
  for (const auto& [names, origin] : policy.program_names)
    programs += line(concat("# an entry for ", names), origin);

  return concat(
      line(concat("mode: \"", policy.mode.value.digits(), "\""), policy.mode.origin),
      line(concat("beyond: ", name_of(policy.beyond.value)), policy.beyond.origin),
      line(concat("unknown: ", kOnUnknownNames[static_cast<int>(policy.unknown.value)]),
           policy.unknown.origin),
      line(concat("unattended: ", policy.unattended.value ? "true" : "false"), policy.unattended.origin),
      section("workspace", list_items(policy.workspaces, "  ")), section("agents", agents),
      section("roles", roles), section("kinds", kinds), section("rules", rules),
      section("autoMode", auto_mode), show_judge(policy.judge), programs);
}

}  // namespace ambit::policy
