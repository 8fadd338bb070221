#include "hosts/opencode/rules.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/rules/writing.hpp"

namespace ambit::hosts::opencode {
namespace {

using settings::Node;

constexpr std::string_view kActions[] = {"allow", "ask", "deny"};
constexpr std::string_view kKeys[kTopicCount] = {"bash", "read", "edit", "webfetch", "", "task", ""};

std::vector<std::string> files(const Places& places, Level level) {
  std::vector<std::string> paths;
  const auto add = [&](const Folder& folder) {
    paths.push_back(places[{folder, kUserConfig.name}]);
    paths.push_back(places[{folder, kUserConfigWithComments.name}]);
  };
  if (level == Level::user) paths.push_back(places[{kUser, "config.json"}]);
  add(level == Level::user ? kUser : level == Level::project ? kProjectFolder : kManaged);
  if (level == Level::project) add(kProject);
  return paths;
}

Patterns read_pattern(std::string_view text) {
  const std::string pattern = blur(from_stars(text), "?");
  if (text.ends_with(" *")) return with_any_arguments(stem_of(pattern));
  // No command ends in a space, so this only says that there are arguments.
  if (text.ends_with(" ?*")) return {concat(pattern.substr(0, pattern.size() - 3), kAnyArguments)};
  return {pattern};
}

void read_entry(const RuleSource& source, const Node& action, std::string_view key, std::string_view pattern,
                RuleFile& file) {
  const std::optional<Op> op = op_named(kActions, action.text);
  if (!op) {
    file.rules.push_back(malformed_entry(source, action, Op::deny, "is not allow, ask or deny"));
    file.problems.push_back({action.span, "this is not allow, ask or deny, so OpenCode does not start"});
    return;
  }
  file.rules.emplace_back(parse_rule(key, pattern, *op)).span = action.key_span;
}

RuleFile read(const RuleSource& source) {
  return read_permission(source, settings::parse_json(source.path, source.text).root["permission"]);
}

}  // namespace

RuleFile read_permission(const RuleSource& source, const Node& permission) {
  RuleFile file;
  if (permission && !permission.is_object()) {
    read_entry(source, permission, "*", "*", file);
    return file;
  }
  for (const Node& tool : permission.children) {
    if (!tool.is_object()) read_entry(source, tool, tool.key, "*", file);
    if (tool.is_object() && !takes_patterns(tool.key)) {
      file.problems.push_back({tool.key_span, "this key takes no patterns, so OpenCode does not start"});
    }
    for (size_t i = 0; tool.is_object() && i < tool.children.size(); ++i) {
      read_entry(source, tool.children[i], tool.key, tool.children[i].key, file);
    }
  }
  return file;
}

std::string_view key_of(Topic topic) {
  return kKeys[static_cast<size_t>(topic)];
}

bool takes_patterns(std::string_view key) {
  return !is_one_of(key, {"webfetch", "websearch", "todowrite", "question", "doom_loop"});
}

std::string mcp_key(std::string_view name) {
  const size_t at = name.find("__");
  return at == name.npos ? std::string(name) : concat(name.substr(0, at), name.substr(at + 1));
}

NativeRule parse_rule(std::string_view key, std::string_view pattern, Op op) {
  NativeRule rule{.op = op, .topic = Topic::tool, .tool = std::string(key), .text = std::string(pattern)};
  rule.keyed = true;
  rule.patterns = read_pattern(pattern);
  for (size_t topic = 0; topic < kTopicCount && !key.empty(); ++topic) {
    if (key == kKeys[topic]) rule.topic = static_cast<Topic>(topic);
  }
  if (rule.topic == Topic::tool) {
    for (std::string& one : rule.patterns) one = tool_text(blur(from_stars(key), "?"), one);
  }
  if (rule.topic == Topic::read || rule.topic == Topic::edit) {
    anchor_paths(rule);
    if (pattern.starts_with('/') || pattern.starts_with('~') || pattern.starts_with("$HOME") ||
        pattern.starts_with("./")) {
      rule.fail(Flaw::dead,
                "is compared with a path from the top of the worktree, which never starts like that");
    }
  }
  if (is_one_of(key, {"write", "patch", "apply_patch", "multiedit"})) {
    rule.fail(Flaw::dead, "names a tool that only the `edit` key governs");
  }
  return rule;
}

constexpr RuleLanguage kRules{.name = "opencode",
                              .title = "OpenCode",
                              .precedence = Precedence::last,
                              .files = files,
                              .read = read,
                              .judge = judge,
                              .writing = &kWriting};

}  // namespace ambit::hosts::opencode
