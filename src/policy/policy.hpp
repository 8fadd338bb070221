#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/mode.hpp"
#include "policy/auto_mode.hpp"
#include "policy/role.hpp"
#include "policy/rule.hpp"
#include "policy/rule_table.hpp"

namespace ambit::policy {

/// A family of rules, and where it goes in hosts' settings.
struct Kind {
  std::string name;
  Subject subject = Subject::native;
  bool top_level = false;       ///< In OpenCode, its patterns are themselves keys of `permission`.
  std::string destination_key;  ///< Otherwise they go beneath this key. Empty if OpenCode has none.
  std::map<std::string, bool, std::less<>> targets;
  bool supports_match_mode = false;
  std::optional<MatchMode> default_match_mode;
  std::string wildcard_suffix = " *";
  Origin origin;

  /// Whether `sync` may write this kind to the target.
  bool goes_to(std::string_view target) const {
    const auto found = targets.find(target);
    return found == targets.end() || found->second;
  }
};

/// What becomes of a call that is not understood.
enum class OnUnknown : uint8_t { defer, ask, deny };
inline constexpr std::string_view kOnUnknownNames[] = {"defer", "ask", "deny"};

/// What the managed layer has fixed, so that only its own rules can clear it.
struct Ceiling {
  std::optional<Mode> mode;
  bool unknown = false;
};

/// The program that weighs prose rules. There is none while `command` is empty.
struct JudgeProgram {
  std::vector<std::string> command;
  std::vector<std::string> variables;  ///< The names of those that it is given.
  int timeout_ms = 0;
};

/// All layers, merged. Conditions and trust are already applied. A default-made one is the default policy.
struct Policy {
  Setting<Mode> mode{kDefaultMode};
  Setting<Op> beyond{Op::ask};
  Setting<OnUnknown> unknown;
  Setting<bool> unattended;
  std::vector<Setting<std::string>> workspaces;                     ///< Absolute paths.
  std::map<std::string, Setting<std::string>, std::less<>> agents;  ///< Subagent's name to role's name.
  std::map<std::string, Role, std::less<>> roles;                   ///< Without the built-in ones.

  std::vector<Kind> declared_kinds;  ///< Those that files declare or change. See `find_kind`.
  RuleTable rules;
  Block programs;  ///< Users' catalogue entries: a catalog::Catalog, or empty.
  std::vector<Setting<std::string>> program_names;  ///< Each entry's key.
  AutoMode auto_mode;
  Setting<JudgeProgram> judge;
  Ceiling ceiling;

  std::vector<std::string> notes;  ///< What was left out or ignored, and why.
  /// Why it did not load whole. The rest is still in force, so that a mistake lifts no other deny.
  std::vector<std::string> errors;

  /// A declared kind, or a built-in one: bash, read, edit, fetch, mcp, agent, hazard, external_directory,
  /// permission_key. Every rule's kind is found.
  std::optional<Kind> find_kind(std::string_view name) const;
};

/// The policy of one user-layer file with this text, with `home` for the home folder. Reads nothing from
/// disk. Throws if the text is no valid policy.
Policy parse_policy(std::string text, const std::string& home = "/home/dev");

}  // namespace ambit::policy
