#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/span.hpp"
#include "hosts/rules/pattern.hpp"
#include "policy/rule.hpp"

namespace ambit::hosts {

using policy::Op;

/// What a rule is about, and so what its patterns are compared with.
enum class Topic : uint8_t {
  shell,  ///< One simple command.
  read,   ///< A path: `/absolute`, `~/in-home` or `./in-project`.
  edit,
  fetch,  ///< `host/path`, without a scheme.
  mcp,    ///< `server__tool`
  agent,  ///< A subagent's name.
  tool,   ///< Any other tool, or several: see `tool_text`.
};
inline constexpr size_t kTopicCount = 7;

/// What a rule on `Topic::tool` is compared with: the host's name for the tool, and its main argument.
std::string tool_text(std::string_view tool, std::string_view argument);
inline constexpr char kAfterTool = '\x1f';

/// Why a rule does nothing.
enum class Flaw : uint8_t {
  none,
  malformed,     ///< The host cannot read it.
  unknown_tool,  ///< It names no tool of the host.
  dead,          ///< It is well formed, but no call can match it.
};

class Regex;

/// One entry of a host's settings, and what it means.
struct NativeRule {
  Op op = Op::deny;
  Topic topic = Topic::shell;
  std::string tool;  ///< The host's name for the tool, or the key above the entry.
  std::string text;  ///< The entry as the user would recognise it: `Bash(git *)`, `^git log`.
  Span span;         ///< In the file. For a JSON string or key, with its quotes.

  Patterns patterns;  ///< Empty if it has a flaw.
  /// False if patterns cannot say what it matches. Those of an allow then match less, and the others more.
  bool exact = true;
  bool any_case = false;
  bool whole_line = false;   ///< It is compared with a whole command line, not with each command in it.
  bool conditional = false;  ///< It holds only in some mode, for some subagent, or with some parameter.
  bool fallback = false;     ///< It decides only where no other rule matches.
  bool keyed = false;        ///< A file has room for one entry with this tool and text.
  bool generated = false;    ///< Sync wrote it. A reader knows that only for files with a marked part.
  int priority = 0;          ///< For hosts that rank rules.
  std::shared_ptr<const Regex> regex;  ///< For hosts that match with one.
  std::string reason;                  ///< Shown when it refuses, on hosts that keep one.

  Flaw flaw = Flaw::none;
  std::string cause;        ///< Completes "this rule …".
  std::string replacement;  ///< What was probably meant, if that is clear. It may grant more.

  /// Tells it from every other entry of its file.
  std::string identity() const;
  bool is_live() const { return flaw == Flaw::none; }
  /// Whether it matches every call on its topic.
  bool is_blanket() const;
  /// Marks it as doing nothing.
  NativeRule& fail(Flaw kind, std::string why, std::string meant = {});
};

/// Whether `outer` certainly matches every call that `inner` does, whatever each then decides.
bool covers(const NativeRule& outer, const NativeRule& inner);

/// A mistake that costs more than one rule.
struct FileProblem {
  Span span;
  std::string message;  ///< Names the mistake and what the host does about it.
};

struct RuleFile {
  std::vector<NativeRule> rules;  ///< In file order.
  /// If there is any, the host uses none of the rules. They are still listed as far as they can be read.
  std::vector<FileProblem> problems;
};

}  // namespace ambit::hosts
