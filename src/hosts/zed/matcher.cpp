#include <algorithm>

#include "base/text.hpp"
#include "hosts/zed/rules.hpp"

// How Zed's agent applies its rules, from its source. No copy of Zed has been run against this.

namespace ambit::hosts::zed {
namespace {

bool is_built_in_refusal(const LineCommand& command) {
  return !command.words.empty() && command.words[0].text == "rm" &&
         std::any_of(command.words.begin(), command.words.end(), [](const LineWord& word) {
           return is_one_of(word.text, {"/", "/*", "~", "~/", "$HOME", ".", "./", "..", "../"});
         });
}

const NativeRule* with_default(const RuleSet& rules, const NativeRule* rule) {
  return rule ? rule : rules.match(Topic::tool, tool_text("", ""));
}

std::vector<std::string> pieces_of(const ShellLine& line) {
  if (!line.parses) return {line.typed};
  std::vector<std::string> pieces;
  for (const LineCommand& command : line.commands) {
    const bool has_both = !command.assignments.empty() && !command.words.empty();
    pieces.push_back(concat(join_text(command.assignments), has_both ? " " : "", join_text(command.words)));
  }
  for (const LineRedirection& redirection : line.redirections) {
    if (redirection.kind == LineRedirection::Kind::no_file) continue;
    const size_t end = redirection.typed.find_first_not_of("0123456789&<>|");
    pieces.push_back(concat(redirection.typed.substr(0, end), " ", redirection.target));
  }
  return pieces;
}

NativeVerdict on_line(const RuleSet& rules, const ShellLine& line) {
  if (std::any_of(line.commands.begin(), line.commands.end(), is_built_in_refusal)) return {Op::deny};
  if (const NativeRule* broken = rules.first_malformed(Topic::shell)) return {Op::deny, broken};
  if (line.has_variable || line.has_substitution) {
    const NativeVerdict otherwise = NativeVerdict::by(
        with_default(rules,
                     rules.match(Topic::shell, "", [](const NativeRule& rule) { return rule.fallback; })),
        Op::ask);
    const bool is_open = std::none_of(rules.rules().begin(), rules.rules().end(), [](const NativeRule& rule) {
      return rule.topic == Topic::shell && rule.op != Op::allow;
    });
    return otherwise.op == Op::allow && is_open ? otherwise : NativeVerdict{Op::deny};
  }
  NativeVerdict by_pattern{Op::allow};
  NativeVerdict by_default{Op::allow};
  for (const std::string& piece : pieces_of(line)) {
    const NativeRule* rule = with_default(rules, rules.match(Topic::shell, piece, [&](const NativeRule& one) {
      return line.parses || one.fallback || one.op != Op::allow;
    }));
    NativeVerdict& verdict = rule && !rule->fallback ? by_pattern : by_default;
    verdict = verdict | NativeVerdict::by(rule, Op::ask);
  }
  return by_pattern.op == Op::allow ? by_pattern | by_default : by_pattern;
}

}  // namespace

NativeVerdict judge(const RuleSet& rules, const Request& request) {
  if (request.topic == Topic::shell) return on_line(rules, request.line);
  if (request.topic == Topic::read || request.topic == Topic::agent) return {Op::allow};
  const auto is_for_editing = [](const NativeRule& rule) { return rule.tool == kFileTools[0]; };
  const NativeRule* rule =
      request.topic == Topic::edit
          ? match_path(rules, Topic::edit, request.text, request.where, is_for_editing)
          : rules.match(request.topic, request.text, {},
                        request.topic == Topic::fetch ? concat("https://", request.text) : "");
  return NativeVerdict::by(with_default(rules, rule), Op::ask);
}

}  // namespace ambit::hosts::zed
