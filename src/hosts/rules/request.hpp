#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "effects/call.hpp"
#include "hosts/rules/rule_set.hpp"
#include "hosts/rules/shell_line.hpp"

namespace ambit::hosts {

/// Where a call is made. All are absolute.
struct Whereabouts {
  std::string home = "/home/dev";
  std::string project = "/home/dev/project";
  std::string cwd = project;

  /// The absolute path for one as a command or a pattern spells it.
  std::string resolve(std::string_view path) const;
  /// The ways in which a pattern may name an absolute path: as it is, from the home and from the project.
  std::vector<std::string> spellings(const std::string& absolute) const;
};

/// One thing that a host's matcher is asked about. It can be put to any number of hosts.
struct Request {
  Topic topic = Topic::shell;
  std::string text;  ///< As its topic's patterns spell it. A path is absolute.
  std::string tool;  ///< Claude Code's name for the tool, if it is known.
  ShellLine line;    ///< For a command.
  Whereabouts where;

  static Request of(Topic topic, std::string_view text, Whereabouts where = {});
  /// One for each path of a call on files, and otherwise just one.
  static std::vector<Request> of(const effects::Call& call, const std::string& home);
};

struct NativeVerdict {
  Op op = Op::ask;
  const NativeRule* rule = nullptr;  ///< The rule that decides. Null if the host does so by itself.

  /// The stricter one. On a tie, the one that has a rule.
  NativeVerdict operator|(const NativeVerdict& other) const {
    return other.op > op || (other.op == op && !rule) ? other : *this;
  }
  static NativeVerdict by(const NativeRule* rule, Op otherwise) {
    return {rule ? rule->op : otherwise, rule};
  }
};

/// The rule that decides on a path, however it is spelled, or null.
const NativeRule* match_path(const RuleSet& rules, Topic topic, const std::string& absolute,
                             const Whereabouts& where, const RuleSet::Filter& filter = {});

/// `host/path` for a URL.
std::string without_scheme(std::string_view url);

}  // namespace ambit::hosts
