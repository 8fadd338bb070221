#include "hosts/claude/rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "settings/json_tree.hpp"

namespace ambit::hosts::claude {
namespace {

using settings::Node;

std::vector<std::string> files(const Places& places, Level level) {
  if (level == Level::user) return {places[kUserSettings]};
  if (level == Level::project) return {places[kProjectSettings], places[kLocalSettings]};
  std::vector<std::string> paths = files_in(places[kManagedSettingsFolder], ".json");
  paths.insert(paths.begin(), places[kManagedSettings]);
  return paths;
}

/// The mistakes for which Claude Code drops a whole settings file without a word.
std::vector<FileProblem> find_problems(const settings::JsonDocument& document) {
  std::vector<FileProblem> problems;
  const auto add = [&](Span span, std::string_view mistake) {
    problems.push_back({span, concat(mistake, ", so Claude Code ignores the whole file")});
  };
  const auto expect = [&](const Node& node, Node::Kind kind, std::string_view what) {
    if (node && node.kind != kind) add(node.span, concat("`", node.key, "` is not ", what));
  };
  const auto expect_one_of = [&](const Node& node, std::initializer_list<std::string_view> values) {
    if (node && !is_one_of(node.text, values)) add(node.span, concat("`", node.key, "` has no such value"));
  };
  const Node& root = document.root;
  if (document.first_comment) add(*document.first_comment, "there is a comment");
  if (document.first_trailing_comma) add(*document.first_trailing_comma, "there is a trailing comma");
  if (root && !root.is_object()) add(root.span, "the settings are not an object");
  for (const char* key : {"permissions", "hooks", "env", "sandbox"})
    expect(root[key], Node::Kind::object, "an object");
  expect(root["disableAllHooks"], Node::Kind::boolean, "true or false");

  const Node& permissions = root["permissions"];
  for (const char* key : {"allow", "ask", "deny", "additionalDirectories"}) {
    expect(permissions[key], Node::Kind::array, "a list");
  }
  expect_one_of(permissions["defaultMode"],
                {"default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"});
  for (const char* key : {"disableBypassPermissionsMode", "disableAutoMode"}) {
    expect_one_of(permissions[key], {"disable"});
  }
  expect(root["hooks"]["PreToolUse"], Node::Kind::array, "a list");
  for (const Node& group : root["hooks"]["PreToolUse"].children) {
    for (const Node& hook : group["hooks"].children) {
      if (hook["type"].text == "command" && !hook["command"].is_string())
        add(hook.span, "a hook has no `command`");
    }
  }
  return problems;
}

RuleFile read(const RuleSource& source) {
  const settings::JsonDocument document = settings::parse_json(source.path, source.text);
  RuleFile file;
  for (const Op op : {Op::allow, Op::ask, Op::deny}) {
    const Node& list = document.root["permissions"][policy::name_of(op)];
    if (!list.is_array()) continue;
    for (const Node& item : list.children) {
      NativeRule& rule =
          file.rules.emplace_back(parse_rule(item.is_string() ? item.text : "", op, source.level));
      rule.span = item.span;
      if (!item.is_string()) rule.text = source.text.substr(item.span.begin, item.span.end - item.span.begin);
    }
  }
  std::ranges::sort(file.rules, {}, [](const NativeRule& rule) { return rule.span.begin; });
  // A managed file loses only its bad part.
  if (source.level != Level::managed) file.problems = find_problems(document);
  return file;
}

}  // namespace

constexpr RuleLanguage kRules{.name = "claude",
                              .title = "Claude Code",
                              .files = files,
                              .read = read,
                              .judge = judge,
                              .writing = &kWriting};

}  // namespace ambit::hosts::claude
