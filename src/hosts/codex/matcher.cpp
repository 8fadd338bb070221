#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/codex/rules.hpp"

// How Codex 0.177 applies its rules. What none of them matches runs unasked, but in the sandbox.

namespace ambit::hosts::codex {
namespace {

NativeVerdict on_words(const RuleSet& rules, std::vector<std::string> words) {
  const std::string program = words[0];
  for (std::string& word : words) word = shell_quote(word);
  const NativeRule* rule = rules.match(Topic::shell, join(words, " "));
  if (!rule && program.starts_with('/')) {
    words[0] = shell_quote(path::name(program));
    rule = rules.match(Topic::shell, join(words, " "));
  }
  return NativeVerdict::by(rule, Op::allow);
}

bool can_be_split(const ShellLine& line) {
  return line.parses && line.redirections.empty() && !line.has_substitution && !line.has_variable &&
         !line.has_glob && !line.has_assignment && !line.has_subshell && !line.has_background &&
         !line.has_control_flow;
}

}  // namespace

NativeVerdict judge(const RuleSet& rules, const Request& request) {
  if (request.topic != Topic::shell) return {request.topic == Topic::mcp ? Op::ask : Op::allow};
  const ShellLine& line = request.line;
  if (!can_be_split(line)) return on_words(rules, {"/bin/bash", "-lc", line.typed});
  NativeVerdict verdict{Op::allow};
  bool leaves_sandbox = true;
  for (const LineCommand& command : line.commands) {
    std::vector<std::string> words;
    words.reserve(command.words.size());
    for (const LineWord& word : command.words) words.push_back(word.text);
    const NativeVerdict one = on_words(rules, std::move(words));
    leaves_sandbox &= one.rule != nullptr;
    verdict = verdict | one;
  }
  return verdict.op == Op::allow && !leaves_sandbox ? NativeVerdict{Op::allow} : verdict;
}

}  // namespace ambit::hosts::codex
