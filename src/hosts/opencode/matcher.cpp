#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/opencode/rules.hpp"

// How OpenCode 1.19 applies its rules: to raw text, with the last match winning, and `allow` without one.

namespace ambit::hosts::opencode {
namespace {

const NativeRule* last_match(const RuleSet& rules, Topic topic, std::string_view text) {
  return rules.winner(rules.match(topic, text), rules.match(Topic::tool, tool_text(key_of(topic), text)));
}

NativeVerdict on_line(const RuleSet& rules, const ShellLine& line) {
  NativeVerdict verdict{Op::allow};
  if (!line.parses) verdict = NativeVerdict::by(last_match(rules, Topic::shell, line.typed), Op::allow);
  for (const LineCommand& command : line.commands) {
    if (command.words.empty() || is_one_of(command.words[0].text, {"cd", "export"})) continue;
    // The redirections of a list's or a pipeline's last command belong to the whole, and are not seen.
    const std::string& text = command.is_whole_line ? command.typed_with_redirections : command.typed;
    verdict = verdict | NativeVerdict::by(last_match(rules, Topic::shell, text), Op::allow);
  }
  return verdict;
}

NativeVerdict on_path(const RuleSet& rules, const Request& request) {
  const std::string& path = request.text;
  const bool is_inside = path::is_within(path, request.where.project);
  const std::string relative =
      concat(is_inside ? "./" : "./..", path::relative_to(path, request.where.project));
  const bool is_secret = request.topic == Topic::read && !path.ends_with(".env.example") &&
                         (path.ends_with(".env") || contains(path, ".env."));
  const NativeVerdict verdict =
      NativeVerdict::by(last_match(rules, request.topic, relative), is_secret ? Op::ask : Op::allow);
  if (is_inside) return verdict;
  const NativeRule* for_folder = nullptr;
  for (const std::string& folder : request.where.spellings(std::string(path::parent(path)))) {
    for_folder =
        rules.winner(for_folder, rules.match(Topic::tool, tool_text("external_directory", folder + "/*")));
  }
  return verdict | NativeVerdict::by(for_folder, Op::ask);
}

}  // namespace

NativeVerdict judge(const RuleSet& rules, const Request& request) {
  switch (request.topic) {
    case Topic::shell: return on_line(rules, request.line);
    case Topic::read:
    case Topic::edit: return on_path(rules, request);
    case Topic::mcp:
      return NativeVerdict::by(rules.match(Topic::tool, tool_text(mcp_key(request.text), "*")), Op::allow);
    case Topic::tool: {
      const std::string_view key = std::string_view(request.text).substr(0, request.text.find(kAfterTool));
      const bool asks = is_one_of(key, {"external_directory", "doom_loop"});
      return NativeVerdict::by(rules.match(Topic::tool, request.text), asks ? Op::ask : Op::allow);
    }
    default: return NativeVerdict::by(last_match(rules, request.topic, request.text), Op::allow);
  }
}

}  // namespace ambit::hosts::opencode
