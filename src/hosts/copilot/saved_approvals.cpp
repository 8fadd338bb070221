#include "hosts/copilot/saved_approvals.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "hosts/rules/shell_line.hpp"
#include "hosts/setup/hook_list.hpp"

namespace ambit::hosts::copilot {
namespace {

std::set<std::string> approved_identifiers(const Places& places) {
  const settings::JsonDocument document = read_leniently(places[kApprovals]);
  std::set<std::string> identifiers;
  for (const settings::Node& approval :
       document.root["locations"][places.project]["tool_approvals"].children) {
    if (approval["kind"].text != "commands") continue;
    for (const settings::Node& item : approval["commandIdentifiers"].children) identifiers.insert(item.text);
  }
  return identifiers;
}

/// An identifier is a program, or for tools such as `git` a program and its subcommands.
bool is_among(const LineCommand& command, const std::set<std::string>& identifiers) {
  constexpr size_t kMostWords = 3;
  const std::span<const LineWord> words = command.words;
  for (size_t count = 1; count <= std::min(kMostWords, words.size()); ++count) {
    const std::string name = join_typed(words.first(count));
    if (identifiers.contains(name) || identifiers.contains(name + ":*")) return true;
  }
  return false;
}

bool needs_no_approval(const LineCommand& command) {
  return command.words.empty() ||
         is_one_of(command.words[0].typed, {"cd", "echo", "head", "ls", "pwd", "tail"});
}

}  // namespace

bool is_approved(const effects::Call& call, const Places& places) {
  if (call.kind != effects::Call::Kind::shell) return false;
  const std::set<std::string> identifiers = approved_identifiers(places);
  if (identifiers.empty()) return false;
  const ShellLine line = cut_line(call.text);
  const auto approved = [&](const LineCommand& command) { return is_among(command, identifiers); };
  const auto passes = [&](const LineCommand& command) {
    return approved(command) || needs_no_approval(command);
  };
  const auto names_file = [](const LineRedirection& one) {
    return one.kind != LineRedirection::Kind::no_file;
  };
  return line.parses && std::any_of(line.commands.begin(), line.commands.end(), approved) &&
         std::all_of(line.commands.begin(), line.commands.end(), passes) &&
         std::none_of(line.redirections.begin(), line.redirections.end(), names_file);
}

}  // namespace ambit::hosts::copilot
