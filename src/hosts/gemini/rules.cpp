#include "hosts/gemini/rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "hosts/rules/writing.hpp"
#include "settings/toml_tree.hpp"

namespace ambit::hosts::gemini {
namespace {

using settings::Node;

constexpr int kManagedTier = 1000;

std::vector<std::string> files(const Places& places, Level level) {
  const Folder& folder = level == Level::user ? kUser : level == Level::project ? kProject : kManaged;
  std::vector<std::string> paths = files_in(places[{folder, kUserPolicies.name}], ".toml");
  paths.push_back(places[{folder, kUserSettings.name}]);
  return paths;
}

/// A string, or each string of a list.
std::span<const Node> each_of(const Node& node) {
  return node.is_array() ? std::span(node.children) : std::span(&node, 1);
}

bool holds_strings(const Node& node) {
  return std::all_of(each_of(node).begin(), each_of(node).end(),
                     [](const Node& one) { return one.is_string(); });
}

/// Empty if the table fits the schema.
std::string_view schema_fault(const Node& table) {
  const Node& priority = table["priority"];
  if (!holds_strings(table["toolName"])) return "has no `toolName`";
  if (!op_named(kDecisions, table["decision"].text)) return "has no `decision` of allow, ask_user or deny";
  if (priority.kind != Node::Kind::number || !is_number(priority.text) || priority.text.size() > 3) {
    return "has no `priority` from 0 to 999";
  }
  for (const char* key : {"commandPrefix", "commandRegex", "argsPattern", "mcpName", "subagent"}) {
    if (table[key] && !holds_strings(table[key])) return "has a pattern or a name that is not a string";
  }
  return "";
}

void read_table(const RuleSource& source, const Node& table, RuleFile& file) {
  if (const std::string_view fault = schema_fault(table); !fault.empty()) {
    file.rules.push_back(malformed_entry(source, table, Op::deny, std::string(fault)));
    file.problems.push_back(
        {table.span, concat("this rule ", fault, ", so Gemini CLI discards the whole file")});
    return;
  }
  const Op op = op_named(kDecisions, table["decision"].text).value_or(Op::deny);
  const Node* condition = &table["mcpName"];
  for (const char* key : {"argsPattern", "commandRegex", "commandPrefix"}) {
    if (!table["mcpName"] && table[key]) condition = &table[key];
  }
  const auto holds_by_default = [](const Node& mode) { return mode.text == "default"; };
  const std::vector<Node>& modes = table["modes"].children;
  for (const Node& tool : each_of(table["toolName"])) {
    for (const Node& value : each_of(*condition)) {
      NativeRule& rule = file.rules.emplace_back(
          parse_rule({tool.text, condition->key, value.text}, op, std::stoi(table["priority"].text)));
      rule.span = value ? value.span : tool.span;
      rule.reason = table["denyMessage"].text;
      rule.conditional = table["subagent"] || table["toolAnnotations"] || table["interactive"].is_false() ||
                         (table["mcpName"] && table["argsPattern"]) ||
                         (!modes.empty() && std::none_of(modes.begin(), modes.end(), holds_by_default));
      if (source.level == Level::project)
        rule.fail(Flaw::dead, "is in a project's policy folder, which Gemini CLI ignores");
    }
  }
}

/// `tools.allowed` and `tools.exclude` hold `tool` or `run_shell_command(prefix)`.
void read_settings(const RuleSource& source, RuleFile& file) {
  const settings::JsonDocument document = settings::parse_json(source.path, source.text);
  for (const auto& [list, op, priority] :
       {std::tuple("allowed", Op::allow, 300), {"exclude", Op::deny, 400}}) {
    for (const Node& item : document.root["tools"][list].children) {
      std::string_view prefix = item.text;
      const std::string_view name = take_until(prefix, '(');
      const bool is_closed = prefix.empty() || prefix.ends_with(')');
      prefix.remove_suffix(prefix.ends_with(')'));
      NativeRule& rule = file.rules.emplace_back(
          parse_rule({name == "ShellTool" ? kShellTool : name, prefix.empty() ? "" : "commandPrefix", prefix},
                     op, priority));
      rule.text = item.text;
      rule.span = item.span;
      if (!item.is_string() || !is_closed || (prefix.empty() && name != item.text))
        rule.fail(Flaw::malformed, "is neither `tool` nor `tool(prefix)`");
    }
  }
}

RuleFile read(const RuleSource& source) {
  RuleFile file;
  if (source.path.ends_with(".json")) {
    read_settings(source, file);
    return file;
  }
  const Node root = settings::parse_toml(source.path, source.text);
  if (root["rule"].is_array()) {
    for (const Node& table : root["rule"].children) read_table(source, table, file);
  } else if (root["rule"]) {
    file.problems.push_back(
        {root["rule"].span, "this is not `[[rule]]`, so Gemini CLI discards the whole file"});
  }
  for (NativeRule& rule : file.rules) rule.priority += source.level == Level::managed ? kManagedTier : 0;
  find_generated(source, file);
  return file;
}

}  // namespace

constexpr RuleLanguage kRules{.name = "gemini",
                              .title = "Gemini CLI",
                              .precedence = Precedence::priority,
                              .files = files,
                              .read = read,
                              .judge = judge,
                              .writing = &kWriting};

}  // namespace ambit::hosts::gemini
