#include "hosts/copilot/rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "settings/json_tree.hpp"

namespace ambit::hosts::copilot {
namespace {

using settings::Node;

std::vector<std::string> files(const Places& places, Level level) {
  if (level != Level::user) return {};
  return {places[kUserSettings], places[kApprovals]};
}

/// An identifier is a program, with its subcommand for a few, and any arguments. It holds in one folder.
NativeRule approval(const std::string& folder, const Node& identifier) {
  std::string_view stem = identifier.text;
  stem.remove_suffix(stem.ends_with(":*") ? 2 : 0);
  return {.op = Op::allow,
          .tool = folder,
          .text = identifier.text,
          .span = identifier.span,
          .patterns = with_any_arguments(stem)};
}

RuleFile read(const RuleSource& source) {
  const Node root = settings::parse_json(source.path, source.text).root;
  RuleFile file;
  for (const Node& location : root["locations"].children) {
    for (const Node& entry : location["tool_approvals"].children) {
      if (entry["kind"].text != "commands") continue;
      for (const Node& identifier : entry["commandIdentifiers"].children)
        file.rules.push_back(approval(location.key, identifier));
    }
  }
  for (const auto& [list, op] : {std::pair("allow", Op::allow), {"deny", Op::deny}}) {
    for (const Node& item : root["permissions"][list].children) {
      file.rules.emplace_back(NativeRule{.op = op, .text = item.text, .span = item.span})
          .fail(Flaw::dead, "is in the user's settings, where Copilot CLI does not look for it");
    }
  }
  return file;
}

bool needs_no_approval(const LineCommand& command) {
  return command.words.empty() ||
         is_one_of(command.words[0].typed, {"cd", "echo", "head", "ls", "pwd", "tail"});
}

NativeVerdict judge(const RuleSet& rules, const Request& request) {
  const ShellLine& line = request.line;
  const bool names_file = std::ranges::any_of(line.redirections, [](const LineRedirection& redirection) {
    return redirection.kind != LineRedirection::Kind::no_file;
  });
  NativeVerdict verdict{request.topic == Topic::shell && line.parses && !names_file ? Op::allow : Op::ask};
  for (const LineCommand& command : line.commands) {
    verdict = verdict | NativeVerdict::by(rules.match(Topic::shell, join_typed(command.words)),
                                          needs_no_approval(command) ? Op::allow : Op::ask);
  }
  return verdict;
}

}  // namespace

constexpr RuleLanguage kRules{
    .name = "copilot", .title = "Copilot CLI", .files = files, .read = read, .judge = judge};

bool is_approved(const effects::Call& call, const Places& places) {
  if (call.kind != effects::Call::Kind::shell) return false;
  RuleFile file = kRules.read_if_possible(places[kApprovals], Level::user);
  std::erase_if(file.rules, [&](const NativeRule& rule) { return rule.tool != places.project; });
  if (file.rules.empty()) return false;
  const NativeVerdict verdict = kRules.judge_command(kRules.in_force({std::move(file)}), call.text);
  return verdict.op == Op::allow && verdict.rule;
}

}  // namespace ambit::hosts::copilot
