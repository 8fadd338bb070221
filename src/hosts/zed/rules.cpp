#include "hosts/zed/rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "hosts/rules/regex.hpp"
#include "hosts/rules/writing.hpp"

namespace ambit::hosts::zed {
namespace {

using settings::Node;

constexpr std::string_view kMcp = "mcp:";

Topic topic_of(std::string_view tool) {
  if (std::find(std::begin(kFileTools), std::end(kFileTools), tool) != std::end(kFileTools))
    return Topic::edit;
  if (tool.starts_with(kMcp)) return Topic::mcp;
  return tool == "terminal" ? Topic::shell : tool == "fetch" ? Topic::fetch : Topic::tool;
}

void check_tool(NativeRule& rule) {
  if (is_one_of(rule.tool, {"read_file", "grep", "find_path", "list_directory"})) {
    rule.fail(Flaw::dead, "is for a tool that never consults these rules; `private_files` hides files");
  } else if (contains(rule.tool, '*')) {
    rule.fail(Flaw::dead, "has a star in a tool's name, where it is plain text");
  }
}

std::vector<std::string> files(const Places& places, Level level) {
  if (level == Level::managed) return {};
  return {places[level == Level::user ? kUserSettings : kProjectSettings]};
}

void read_default(const RuleSource& source, std::string_view tool, const Node& value, RuleFile& file) {
  if (!value) return;
  if (const std::optional<Op> op = op_named(kDefaults, value.text)) {
    file.rules.emplace_back(parse_default(tool, *op)).span = value.span;
  } else {
    file.rules.push_back(malformed_entry(source, value, Op::deny, "is not allow, confirm or deny"));
  }
}

RuleFile read(const RuleSource& source) {
  const settings::JsonDocument document = settings::parse_json(source.path, source.text);
  const Node& permissions = document.root["agent"]["tool_permissions"];
  RuleFile file;
  read_default(source, "", permissions["default"], file);
  for (const Node& tool : permissions["tools"].children) {
    read_default(source, tool.key, tool["default"], file);
    for (const Op op : {Op::allow, Op::ask, Op::deny}) {
      for (const Node& item : tool[kLists[static_cast<int>(op)]].children) {
        const Node& pattern = item["pattern"];
        if (pattern.is_string()) {
          file.rules.emplace_back(parse_rule(tool.key, pattern.text, item["case_sensitive"].is_true(), op))
              .span = pattern.span;
        } else {
          file.rules.push_back(malformed_entry(source, item, op, "is not an object with a `pattern`"));
        }
      }
    }
  }
  for (NativeRule& rule : file.rules) {
    if (source.level == Level::project)
      rule.fail(Flaw::dead, "is in a project's settings, where Zed does not look for it");
  }
  return file;
}

}  // namespace

NativeRule parse_rule(std::string_view tool, std::string_view regex, bool case_sensitive, Op op) {
  NativeRule rule{.op = op, .topic = topic_of(tool), .tool = std::string(tool), .text = std::string(regex)};
  rule.any_case = !case_sensitive;
  give_regex(rule, regex);
  if (rule.topic == Topic::edit) anchor_paths(rule);
  if (rule.topic == Topic::fetch) drop_schemes(rule);
  for (std::string& pattern : rule.patterns) {
    if (rule.topic == Topic::tool) pattern = tool_text(tool, pattern);
  }
  if (rule.topic == Topic::mcp)
    rule.fail(Flaw::dead, "is a pattern for an MCP tool, of which only `default` counts");
  check_tool(rule);
  if (!rule.exact && !rule.regex->error().empty()) {
    rule.fail(Flaw::malformed,
              concat("is no valid regex (", rule.regex->error(), "), so Zed refuses every call to ", tool));
  }
  return rule;
}

NativeRule parse_default(std::string_view tool, Op op) {
  NativeRule rule{.op = op, .topic = topic_of(tool), .tool = std::string(tool), .text = "default"};
  rule.fallback = rule.topic != Topic::mcp;
  rule.keyed = true;
  rule.priority = tool.empty() ? 0 : 1;
  rule.patterns = {rule.topic == Topic::tool ? tool_text(tool.empty() ? any_text() : tool, any_text())
                                             : any_text()};
  if (rule.topic == Topic::mcp) {
    std::string_view name = tool.substr(kMcp.size());
    const std::string_view server = take_until(name, ':');
    rule.patterns = {concat(server, "__", name)};
  }
  check_tool(rule);
  return rule;
}

constexpr RuleLanguage kRules{
    .name = "zed", .title = "Zed", .files = files, .read = read, .judge = judge, .writing = &kWriting};

}  // namespace ambit::hosts::zed
