#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/gemini/rules.hpp"

// How Gemini CLI 0.72 applies its rules, in the default mode with a person present.

namespace ambit::hosts::gemini {
namespace {

constexpr int kDeepestShell = 5;

const NativeRule* best_match(const RuleSet& rules, Topic topic, std::string_view argument,
                             std::string_view text) {
  constexpr std::string_view kNul{"\0", 1};
  const std::string json = concat("{", kNul, "\"", argument, "\":\"", json_escaped(text), "\"", kNul, "}");
  return rules.winner(rules.match(topic, text, {}, json),
                      rules.match(Topic::tool, tool_text("", text), {}, json));
}

bool is_built_in_safe(const LineCommand& command) {
  return command.assignments.empty() &&
         is_one_of(command.words[0].text, {"ls", "cat", "pwd", "echo", "head", "tail", "wc", "grep", "which",
                                           "whoami", "true", "stat", "uname", "cd"});
}

NativeVerdict on_line(const RuleSet& rules, const ShellLine& line, int depth);

NativeVerdict on_command(const RuleSet& rules, const LineCommand& command, int depth) {
  const NativeRule* rule = best_match(rules, Topic::shell, "command", command.typed);
  const NativeVerdict verdict = NativeVerdict::by(rule, Op::ask);
  // Only a rule with a pattern overrules what Gemini CLI makes of the command itself.
  const bool is_open = verdict.op == Op::ask && !(rule && rule->regex);
  const std::vector<LineWord>& words = command.words;
  if (words.size() == 3 && is_one_of(words[0].text, {"bash", "sh", "zsh"}) && words[1].text == "-c" &&
      depth < kDeepestShell) {
    const NativeVerdict inner = on_line(rules, cut_line(words[2].text), depth + 1);
    return is_open ? inner : verdict | inner;
  }
  return is_open && !words.empty() && is_built_in_safe(command) ? NativeVerdict{Op::allow} : verdict;
}

NativeVerdict on_line(const RuleSet& rules, const ShellLine& line, int depth) {
  const bool is_plain =
      line.parses && !line.commands.empty() && line.redirections.empty() && !line.has_substitution;
  NativeVerdict verdict{is_plain ? Op::allow : Op::ask};
  if (!line.is_one_command()) {
    const NativeRule* rule = best_match(rules, Topic::shell, "command", line.typed);
    if (rule && (rule->op == Op::deny || rule->regex)) verdict = verdict | NativeVerdict{rule->op, rule};
  }
  for (const LineCommand& command : line.commands) verdict = verdict | on_command(rules, command, depth);
  return verdict;
}

}  // namespace

NativeVerdict judge(const RuleSet& rules, const Request& request) {
  if (request.topic == Topic::shell) return on_line(rules, request.line, 0);
  if (request.topic != Topic::read && request.topic != Topic::edit) {
    const std::string_view argument = request.topic == Topic::agent ? "agent_name" : "prompt";
    return NativeVerdict::by(best_match(rules, request.topic, argument, request.text), Op::ask);
  }
  const NativeRule* rule = nullptr;
  for (const std::string& spelling : request.where.spellings(request.text)) {
    rule = rules.winner(rule, best_match(rules, request.topic, "file_path", spelling));
  }
  const bool is_free = request.topic == Topic::read && path::is_within(request.text, request.where.project);
  return NativeVerdict::by(rule, is_free ? Op::allow : Op::ask);
}

}  // namespace ambit::hosts::gemini
