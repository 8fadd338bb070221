#include "hosts/copilot/rules.hpp"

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

NativeVerdict judge(const RuleSet& rules, const Request& request) {
  NativeVerdict verdict{request.topic == Topic::shell && request.line.parses ? Op::allow : Op::ask};
  for (const LineCommand& command : request.line.commands)
    verdict = verdict | NativeVerdict::by(rules.match(Topic::shell, join_typed(command.words)), Op::ask);
  return verdict;
}

}  // namespace

constexpr RuleLanguage kRules{
    .name = "copilot", .title = "Copilot CLI", .files = files, .read = read, .judge = judge};

}  // namespace ambit::hosts::copilot
