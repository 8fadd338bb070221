#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hosts/locations.hpp"
#include "hosts/rules/request.hpp"

namespace ambit::hosts {

/// Whose settings a file holds. A few rules mean something else in each.
enum class Level : uint8_t { managed, user, project };

struct RuleSource {
  std::string path;
  std::string text;
  Level level = Level::project;
};

/// One format of native rules, and a model of the matcher that applies them. A host may have two.
struct RuleLanguage {
  std::string_view name;   ///< `claude`, `cursor-cli`
  std::string_view title;  ///< `Claude Code`
  Precedence precedence = Precedence::strictest;

  /// The files in which the host looks for rules, in the order that it reads them. They need not exist.
  std::vector<std::string> (*files)(const Places& places, Level level);
  /// Throws, pointing at the fault, if the text cannot be parsed at all. Empty text has no rules.
  RuleFile (*read)(const RuleSource& source);
  /// What the host does in its default mode, in a project that it trusts.
  NativeVerdict (*judge)(const RuleSet& rules, const Request& request);

  /// The rules that count when the host has read these files, in this order.
  RuleSet in_force(std::vector<RuleFile> read_files) const;
  /// The same from the files at every level. One that cannot be read adds nothing.
  RuleSet in_force(const Places& places) const;
  /// Whether allow rules in those files make the host run the call unasked.
  bool allows(const effects::Call& call, const Places& places) const;
  /// The verdict on a command in a project in the home folder.
  NativeVerdict judge_command(const RuleSet& rules, std::string_view command) const {
    return judge(rules, Request::of(Topic::shell, command));
  }
};

std::span<const RuleLanguage* const> all_rule_languages();
/// Null if there is none of that name.
const RuleLanguage* find_rule_language(std::string_view name);

/// The paths in a folder that end in `suffix`, sorted.
std::vector<std::string> files_in(const std::string& folder, std::string_view suffix);

}  // namespace ambit::hosts
