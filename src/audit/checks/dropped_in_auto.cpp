#include <algorithm>

#include "audit/checks/checks.hpp"
#include "audit/checks/claude_behaviour.hpp"
#include "audit/words.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "hosts/claude/rules.hpp"

namespace ambit::audit {
namespace {

using Words = std::span<const std::string>;
using Reason = std::optional<std::string_view>;

constexpr std::string_view kAnyProgram = "could match any program";
constexpr std::string_view kAnyCode = "leaves an interpreter open";
constexpr std::string_view kAnyCommand = "leaves a program open that runs others";

/// Whether a word with a star in it could be completed to an interpreter or a runner.
bool could_name_launcher(std::string_view word) {
  const std::string_view start = word.substr(0, word.find('*'));
  const std::string_view folder = start.substr(0, start.rfind('/') + 1);
  if (start.empty() || start == "./" || folder.starts_with('/') || folder.starts_with("~/") ||
      folder.starts_with("../") || contains(folder, '$') ||
      (folder.starts_with('.') && folder.ends_with("bin/"))) {
    return true;
  }
  const std::string name = concat(" ", to_lower(start.substr(folder.size())));
  const auto completes = [&](std::string_view list) { return contains(list, name); };
  return name.size() > 1 && (completes(claude::kInterpreters) || completes(claude::kRunners) ||
                             completes(claude::kClearWrappers) || completes(claude::kAlwaysDropped) ||
                             (is_digit(name.back()) && is_among(program_name(start), claude::kInterpreters)));
}

class Model {
 public:
  Model(bool is_open, bool is_powershell) : is_open_(is_open), is_powershell_(is_powershell) {}

  Reason of_command(Words words) const {
    for (; !words.empty() && is_assignment(words[0]); words = words.subspan(1)) {
      if (contains(words[0], '*')) return kAnyProgram;
    }
    if (words.empty()) return std::nullopt;
    const std::string& first = words[0];
    if (contains(first, '*')) return could_name_launcher(first) ? Reason(kAnyProgram) : std::nullopt;
    const std::string program = program_name(first);
    const Words rest = words.subspan(1);
    if (is_among(program, claude::kAlwaysDropped)) return kAnyCommand;
    if (is_among(program, claude::kClearWrappers)) return of_wrapped(rest);
    if (const Reason reason = of_verb(program, rest)) return reason;
    if (is_among(program, claude::kInterpreters))
      return opens(program, rest) ? Reason(kAnyCode) : std::nullopt;
    if (is_among(program, claude::kRunners)) return opens(program, rest) ? Reason(kAnyCommand) : std::nullopt;
    if (is_powershell_ && is_among(program, claude::kPowerShellRunners)) {
      return is_open_ && (program != "&" || opens(program, rest)) ? Reason(kAnyCommand) : std::nullopt;
    }
    const bool is_unclear = contains(first, '$') || (contains(first, '\\') && !first.starts_with(".\\"));
    return is_unclear ? Reason("names its program by a variable or with a backslash") : std::nullopt;
  }

 private:
  Reason of_wrapped(Words rest) const {
    while (!rest.empty() && (rest[0].starts_with('-') || is_digit(rest[0][0]))) rest = rest.subspan(1);
    return rest.empty() || of_command(rest) ? Reason(kAnyCommand) : std::nullopt;
  }

  Reason of_verb(std::string_view program, Words rest) const {
    const auto entry = std::find_if(std::begin(claude::kRunningVerbs), std::end(claude::kRunningVerbs),
                                    [&](const claude::RunningVerbs& one) { return one.program == program; });
    if (entry == std::end(claude::kRunningVerbs) || rest.empty()) return std::nullopt;
    if (rest.size() > 2 && rest[0].starts_with('-') && is_among(rest[2], entry->verbs))
      rest = rest.subspan(2);
    if (program == "npm" && rest.size() == 3 && rest[0].starts_with('-') && rest[2] == "*")
      return kAnyCommand;
    const size_t star = rest[0].find('*');
    const bool runs = star == std::string::npos
                          ? is_among(rest[0], entry->verbs) && opens(program, rest.subspan(1))
                          : star > 0 && contains(entry->verbs, concat(" ", rest[0].substr(0, star)));
    return runs ? Reason(kAnyCommand) : std::nullopt;
  }

  /// Whether the words after an interpreter or a runner leave open what it runs.
  bool opens(std::string_view program, Words rest) const {
    if (rest.empty()) return true;
    if (!rest[0].starts_with('-') && !rest[0].starts_with('<')) return is_open_ && of_command(rest);
    const bool is_fixed_module =
        rest.size() == 3 && rest[0] == "-m" && contains(rest[1], '.') && rest[2] == "*";
    if (is_fixed_module) return false;
    return is_open_ || (rest.size() == 1 && is_one_of(rest[0], {"-", "-c"})) ||
           is_one_of(program, {"sudo", "ssh", "command"});
  }

  bool is_open_;
  bool is_powershell_;
};

bool is_for_commands(const NativeRule& rule) {
  return rule.tool == "Bash" || rule.tool == "PowerShell";
}

/// An exact `cmd /c dir` and `command -v *` are dropped too, but there is nothing narrower to write.
bool is_harmless_loss(const NativeRule& rule) {
  return is_for_commands(rule) &&
         (!hosts::has_wildcard(rule.patterns.back()) || rule.text.starts_with("Bash(command -v"));
}

std::string advice_on(const NativeRule& rule, const Document& document) {
  if (!is_for_commands(rule)) return "Remove it: in auto mode the classifier decides these calls.";
  if (document.kind == Input::Kind::settings) {
    return "In the other modes it stays this wide. Name the command, as in `Bash(npm test)`, or put a script "
           "on PATH and allow it by its bare name, as in `Bash(helper.sh:*)`.";
  }
  return "In the other modes it stays this wide. Name the commands that are needed, and have the user allow "
         "them in their own settings, as in `Bash(helper.sh:*)`.";
}

}  // namespace

Reason reason_to_drop(const NativeRule& rule, const Document& document) {
  if (rule.op != Op::allow || !rule.is_live()) return std::nullopt;
  if (rule.topic == Topic::agent) return "would start subagents unreviewed";
  if (rule.tool == "Monitor") return "would run commands unreviewed";
  if (!is_for_commands(rule) || rule.whole_line) return std::nullopt;
  std::string specifier = hosts::claude::specifier_of(rule.text);
  if (specifier.find_first_not_of("* ") == std::string::npos) return "covers every command";
  if (specifier.ends_with(":*")) specifier.replace(specifier.size() - 2, 1, " ");
  for (size_t at = 0; (at = specifier.find("${", at)) != std::string::npos; ++at) {
    const size_t end = specifier.find_first_of("${}", at + 2);
    if (end != std::string::npos && document.substitutes(specifier.substr(at + 2, end - at - 2)))
      specifier.replace(at, end + 1 - at, "/folder");
  }
  // Each wrapper is one step down, and no real command has this many.
  constexpr size_t kMostWords = 64;
  std::vector<std::string> words = loose_words(specifier);
  words.resize(std::min(words.size(), kMostWords));
  return Model(contains(specifier, '*'), rule.tool == "PowerShell").of_command(words);
}

bool check_dropped_in_auto(const Review& review, const NativeRule& rule) {
  if (!review.document.is_claude() || rule.op != Op::allow || review.setup.auto_mode_is_off) return false;
  const std::string suspends =
      concat("Claude Code ", claude::kVersion, " suspends this rule in auto mode, because ");
  const Reason reason = reason_to_drop(rule, review.document);
  if (!reason) {
    if (review.setup.classifies_all_shell && is_for_commands(rule)) {
      review.add(Check::dropped_in_auto, Severity::warning, rule, suspends + "`classifyAllShell` is on",
                 "It counts in the other modes only. Describe the exception in `autoMode.allow`.");
    }
    return false;
  }
  if (is_harmless_loss(rule)) return false;
  review.add(Check::dropped_in_auto, Severity::warning, rule, concat(suspends, "it ", *reason),
             advice_on(rule, review.document));
  return true;
}

}  // namespace ambit::audit
