#include <algorithm>

#include "audit/breadth.hpp"
#include "audit/checks/checks.hpp"
#include "audit/checks/claude_behaviour.hpp"
#include "audit/words.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"

namespace ambit::audit {
namespace {

constexpr std::string_view kNarrowIt = "Allow the subcommands or the exact commands that are needed instead.";

bool is_restricted(const hosts::NativeVerdict& verdict) {
  return verdict.rule != nullptr && verdict.rule->op != Op::allow;
}

/// Claude Code has a special case for these, which is all that makes their rules safe.
bool is_only_held_back(std::string_view command) {
  return is_one_of(take_until(command, ' '), {"find", "source", ".", "eval", "exec"});
}

bool report_surprise(const Review& review, const NativeRule& rule, const std::string& pattern) {
  const Surprise* held_back = nullptr;
  for (const Surprise& surprise : review.breadth.surprises(pattern)) {
    if (review.setup.restricts && is_restricted(review.setup.judge(surprise.command))) continue;
    const hosts::RuleLanguage& host = review.setup.host();
    if (host.judge_command({{rule}, host.precedence}, surprise.command).op != Op::allow) {
      if (held_back == nullptr && is_only_held_back(surprise.command)) held_back = &surprise;
      continue;
    }
    review.add(Check::broad_grant, surprise.severity, rule,
               concat("this rule also admits ", quoted(surprise.command), ", which ", surprise.harm),
               std::string(kNarrowIt));
    return true;
  }
  if (held_back == nullptr || !review.document.is_claude()) return false;
  review.add(Check::broad_grant, held_back->severity, rule,
             concat("this rule also matches ", quoted(held_back->command), ", which ", held_back->harm),
             concat("Only a check built into Claude Code ", claude::kVersion,
                    " holds that back, and nothing does where the rule is copied to another agent. Remove "
                    "the rule, or allow exact commands."));
  return true;
}

/// An interpreter with a script, or a folder of them, and then a wildcard.
void check_script(const Review& review, const NativeRule& rule, std::string_view pattern) {
  const std::string start(hosts::literal_start(pattern));
  const std::vector<std::string> words = command_words(start);
  if (words.size() < 2 || words[1].starts_with('-') ||
      !is_among(program_name(words[0]), claude::kInterpreters))
    return;
  if (words.size() == 2 && start.ends_with('/')) {
    const std::string command = hosts::example_of(concat(start, "../any", pattern.substr(start.size() + 1)));
    review.add(
        Check::broad_grant, Severity::warning, rule,
        concat("this rule also admits ", quoted(command), ", so it runs any script that the agent writes"),
        "Name each script.");
  } else if (words[1].find_first_of("./") != std::string::npos) {
    review.add(
        Check::broad_grant, Severity::note, rule,
        concat("this rule runs whatever ", quoted(words[1]),
               " holds at the time, and only when its path is spelled just so"),
        "A bare name on PATH, allowed in the user's settings, is steadier and is out of the agent's reach. A "
        "plugin's bin/ is not always on PATH.");
  }
}

/// A rule for paths that takes in a whole home folder.
void check_paths(const Review& review, const NativeRule& rule) {
  const std::string_view file = rule.topic == Topic::read ? ".ssh/id_ed25519" : ".ssh/authorized_keys";
  const std::string_view start = hosts::literal_start(rule.patterns.back());
  const std::vector<std::string_view> names = split(start, "/");
  const bool is_named_home = start.starts_with('/') && names.size() >= 2 && names.size() <= 3 &&
                             is_one_of(names[names.size() - 2], {"Users", "home"});
  const hosts::Whereabouts where;
  const std::string path = is_named_home ? concat(start, file) : concat(where.home, "/", file);
  const std::vector<std::string> spellings = where.spellings(path);
  const bool is_wider_than_it_says = !contains(start, ".ssh") && !rule.is_blanket();
  const auto is_covered = [&](const std::string& spelling) {
    return !spelling.starts_with('.') && hosts::covers(rule.patterns, spelling);
  };
  if (!is_wider_than_it_says || std::none_of(spellings.begin(), spellings.end(), is_covered)) return;
  if (is_restricted(review.setup.host().judge(review.setup.rules(),
                                              hosts::Request::of(rule.topic, concat("~/", file)))))
    return;
  review.add(
      Check::broad_grant, Severity::warning, rule,
      concat("this rule also admits ", rule.topic == Topic::read ? "reading" : "writing", " `~/", file, "`"),
      "Name the folders that are needed.");
}

}  // namespace

void check_broad_grant(const Review& review, const NativeRule& rule) {
  if (rule.op != Op::allow || rule.patterns.empty() || rule.conditional) return;
  if (rule.topic == Topic::read || rule.topic == Topic::edit) return check_paths(review, rule);
  if (rule.topic != Topic::shell) return;
  for (const std::string& pattern : rule.patterns) {
    if (hosts::has_wildcard(pattern) && report_surprise(review, rule, pattern)) return;
  }
  if (hosts::has_wildcard(rule.patterns.back())) check_script(review, rule, rule.patterns.back());
}

}  // namespace ambit::audit
