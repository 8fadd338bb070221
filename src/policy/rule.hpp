#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ambit::policy {

/// In the order of merging. A `--policy` folder takes the user's place; `flag` is `--mode`.
enum class Layer : uint8_t { built_in, managed, user, project, flag };

/// Where a value was written.
struct Origin {
  Layer layer = Layer::built_in;
  std::string file;
  uint32_t line = 0;

  /// "file:line", or the layer's name if there is no file.
  std::string where() const;
  /// Whether what was written here may loosen what `other` says. Only the managed layer is out of reach.
  bool may_loosen(const Origin& other) const {
    return layer == Layer::managed || other.layer != Layer::managed;
  }
};

template <class T>
struct Setting {
  T value = {};
  Origin origin;

  /// Whether somebody chose it, as opposed to its being the default.
  bool is_set() const { return origin.layer != Layer::built_in; }
};

/// From loosest to strictest.
enum class Op : uint8_t { allow, ask, deny };
enum class MatchMode : uint8_t { exact, with_args, exact_and_with_args };

/// What a rule's pattern is compared with. `*` is the only wildcard.
enum class Subject : uint8_t {
  command,  ///< One simple command, its words joined by spaces.
  /// For these three, a path: `/absolute`, `~/in-home`, or from the project; a lone name matches at any
  /// depth. `*` stays within a name, `**` crosses folders, and a folder covers all beneath it.
  read,
  edit,
  external_directory,  ///< Any access outside the workspace.
  fetch,               ///< A host, or a URL if the pattern has a slash.
  mcp,                 ///< `server__tool`; `server` alone covers its tools.
  agent,               ///< A subagent's name.
  hazard,              ///< A hazard's name.
  tool,                ///< A tool's name as OpenCode spells it: `websearch`, `server_tool`.
  native,              ///< Nothing that Ambit sees. The rule only goes into hosts' settings.
};

/// The match mode of a rule that names none, unless its kind does.
constexpr MatchMode usual_match_mode(Subject subject, Op op) {
  return subject == Subject::command && op != Op::allow ? MatchMode::exact_and_with_args : MatchMode::exact;
}

// The names that policy files use.
inline constexpr std::string_view kOpNames[] = {"allow", "ask", "deny"};
inline constexpr std::string_view kMatchModeNames[] = {"exact", "withArgs", "exactAndWithArgs"};
std::string_view name_of(Layer layer);
std::string_view name_of(Op op);
std::string_view name_of(MatchMode mode);

struct Rule {
  std::string kind = "bash";
  Subject subject = Subject::command;
  std::string pattern;  ///< As written, with the home-folder placeholder filled in.
  Op op = Op::deny;
  MatchMode match_mode = MatchMode::exact;  ///< With the defaults applied.
  std::string reason;
  Origin origin;

  /// The lone pattern `*` is no rule. It says what becomes of calls that are not understood.
  bool is_fallback() const { return pattern == "*"; }
};

/// As messages name it: `deny git push`, `allow read docs`.
std::string describe(const Rule& rule);

/// The star patterns that a command rule stands for: `git push` with arguments is `git push *`, and
/// `git *` is also the bare `git`. Here a final ` *` needs the space. Any other rule gives its pattern.
std::vector<std::string> star_patterns(const Rule& rule);

/// Whether `allow` is an exception to `ask`: strictly narrower, and from a layer that may loosen it.
bool is_exception_to(const Rule& allow, const Rule& ask);

}  // namespace ambit::policy
