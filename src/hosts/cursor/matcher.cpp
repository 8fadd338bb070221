#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/cursor/rules.hpp"

namespace ambit::hosts::cursor {

Patterns command_patterns(std::string_view entry) {
  const size_t colon = entry.find(':');
  if (colon == entry.npos || colon > entry.find(' ')) {
    return entry == "*" ? Patterns{any_text()} : with_any_arguments(from_stars(entry));
  }
  const std::string program = from_stars(entry.substr(0, colon));
  const std::string_view arguments = entry.substr(colon + 1);
  return arguments == "*" ? with_any_arguments(program)
                          : Patterns{concat(program, " ", from_stars(arguments))};
}

std::string mcp_pattern(std::string_view entry) {
  const std::string_view server = take_until(entry, ':');
  return from_stars(concat(server, "__", entry));
}

std::string mcp_entry(std::string_view pattern) {
  const size_t at = pattern.find("__");
  return to_stars(at == pattern.npos ? concat(pattern, ":*")
                                     : concat(pattern.substr(0, at), ":", pattern.substr(at + 2)));
}

/// Cursor does not say how it treats chains and redirections. This takes each command alone, and no notice of
/// redirections.
NativeVerdict judge(const RuleSet& rules, const Request& request) {
  if (request.topic == Topic::read || request.topic == Topic::edit) {
    const bool is_inside = path::is_within(request.text, request.where.project);
    return NativeVerdict::by(match_path(rules, request.topic, request.text, request.where),
                             is_inside ? Op::allow : Op::ask);
  }
  if (request.topic != Topic::shell)
    return NativeVerdict::by(rules.match(request.topic, request.text), Op::ask);
  NativeVerdict verdict{request.line.parses ? Op::allow : Op::ask};
  for (const LineCommand& command : request.line.commands) {
    verdict = verdict | NativeVerdict::by(rules.match(Topic::shell, command.typed), Op::ask);
  }
  return verdict;
}

}  // namespace ambit::hosts::cursor
