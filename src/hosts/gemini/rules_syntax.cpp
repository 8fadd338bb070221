#include <algorithm>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/gemini/rules.hpp"
#include "hosts/rules/regex.hpp"
#include "hosts/rules/writing.hpp"

// Gemini CLI's patterns are regexes over a call's arguments, as JSON with a NUL on each side of each member.

namespace ambit::hosts::gemini {
namespace {

struct Tool {
  std::string_view name;
  Topic topic;
  std::string_view argument;
};

constexpr Tool kTools[] = {
    {kShellTool, Topic::shell, "command"},    {"read_file", Topic::read, "file_path"},
    {"write_file", Topic::edit, "file_path"}, {"replace", Topic::edit, "file_path"},
    {"web_fetch", Topic::fetch, ""},          {"invoke_agent", Topic::agent, "agent_name"},
};

/// What a pattern for the whole JSON says of one argument. Nothing if it is about something else.
std::optional<std::string> argument_pattern(std::string_view pattern, std::string_view argument) {
  const std::string start = concat("\"", argument, "\":\"");
  const size_t at = pattern.find(start);
  if (at == pattern.npos) return std::nullopt;
  std::string value;
  for (size_t i = at + start.size(); i < pattern.size() && pattern[i] != '"'; ++i) {
    const bool is_escape = pattern[i] == '\\' && i + 1 < pattern.size() && contains("\"\\nt", pattern[i + 1]);
    const char c = pattern[i += is_escape];
    value += !is_escape ? c : c == 'n' ? '\n' : c == 't' ? '\t' : c;
  }
  return value;
}

void read_regex(NativeRule& rule, std::string_view regex, std::string_view argument) {
  RegexMeaning meaning = regex_meaning(regex, Lean::wide);
  std::erase_if(meaning.patterns, [](const std::string& pattern) {
    return !pattern.ends_with(kAnyText) && !pattern.ends_with('}');
  });
  if (meaning.patterns.empty()) {
    rule.fail(Flaw::dead,
              "has `^` or `$`, which never match here, as the regex searches the call's JSON; end an exact "
              "command with `\"`");
    return;
  }
  rule.exact = meaning.exact;
  if (!meaning.exact && rule.op == Op::allow) meaning = regex_meaning(regex, Lean::narrow);
  for (const std::string& pattern : meaning.patterns) {
    const std::optional<std::string> value =
        argument.empty() ? std::nullopt : argument_pattern(pattern, argument);
    rule.exact &= value.has_value();
    // A regex that does not name the argument finds its text in any of them.
    if (value || rule.op != Op::allow)
      rule.patterns.push_back(value.value_or(contains(pattern, '"') ? any_text() : pattern));
  }
  rule.patterns = without_covered(std::move(rule.patterns));
  rule.regex = std::make_shared<Regex>(std::string(regex), false, "");
  if (!rule.exact && !rule.regex->error().empty())
    rule.fail(Flaw::malformed, concat("is no valid regex (", rule.regex->error(), ")"));
}

/// Gemini CLI's own test for a repeated group with a quantifier inside.
bool nests_quantifiers(std::string_view regex) {
  const auto is_quantifier = [](char c) { return contains("*+?{", c); };
  for (size_t open = regex.find('('); open != regex.npos; open = regex.find('(', open + 1)) {
    const size_t inner = regex.find_first_of("*+?{)", open);
    if (inner == regex.npos || regex[inner] == ')') continue;
    for (size_t i = inner + 1; i + 1 < regex.size(); ++i) {
      if (regex[i] == ')' && is_quantifier(regex[i + 1])) return true;
    }
    break;
  }
  return false;
}

void read_tool(NativeRule& rule, const Fields& fields) {
  constexpr std::string_view kMcp = "mcp_";
  std::string_view name = fields.tool;
  if (fields.key == "mcpName" || name.starts_with(kMcp)) {
    if (name.starts_with(kMcp)) name.remove_prefix(kMcp.size());
    const std::string_view server = fields.key == "mcpName" ? fields.value : take_until(name, '_');
    rule.topic = Topic::mcp;
    rule.patterns = {
        from_stars(server == "*" && (name.empty() || name == "*") ? "*" : concat(server, "__", name))};
  } else {
    rule.patterns = {rule.topic == Topic::tool ? tool_text(from_stars(name), any_text()) : any_text()};
  }
  if (name != "*" && contains(name, '*'))
    rule.fail(Flaw::dead, "has a star in a tool's name, where it is plain text");
}

}  // namespace

std::string json_escaped(std::string_view pattern) {
  std::string escaped;
  while (!pattern.empty()) {
    const std::string_view text = literal_start(pattern);
    const std::string quoted = json::quote(text);
    escaped.append(quoted, 1, quoted.size() - 2).append(pattern.substr(text.size(), 1));
    pattern.remove_prefix(std::min(text.size() + 1, pattern.size()));
  }
  return escaped;
}

NativeRule parse_rule(const Fields& fields, Op op, int priority) {
  const auto tool = std::find_if(std::begin(kTools), std::end(kTools),
                                 [&](const Tool& one) { return one.name == fields.tool; });
  const bool is_known = tool != std::end(kTools);
  NativeRule rule{.op = op,
                  .topic = is_known ? tool->topic : Topic::tool,
                  .tool = std::string(fields.tool),
                  .priority = priority};
  const bool is_literal =
      contains(fields.value, '"') && fields.value.find_first_of("'\n\r\x7f") == fields.value.npos &&
      std::none_of(fields.value.begin(), fields.value.end(), [](unsigned char c) { return c < ' '; });
  rule.text = fields.key.empty()
                  ? concat("toolName = ", double_quote(fields.tool))
                  : concat(fields.key, " = ",
                           is_literal ? concat("'", fields.value, "'") : double_quote(fields.value));
  if (fields.key.empty() || fields.key == "mcpName") {
    read_tool(rule, fields);
    return rule;
  }
  constexpr size_t kLongestRegex = 2048;
  const bool is_prefix = fields.key == "commandPrefix";
  const std::string regex =
      fields.key == "argsPattern" ? std::string(fields.value)
      : is_prefix ? concat("\\x00\"command\":\"", to_regex(json_escaped(fields.value)), "[\\s\"]")
                  : concat("\\x00\"command\":\"(?:", fields.value, ")");
  if (fields.key != "argsPattern" && fields.tool != kShellTool) {
    return rule.fail(Flaw::dead, concat("gives ", fields.key, " to a tool that has no command"));
  }
  // A prefix grows when Gemini CLI escapes it, to twice its size at most.
  if ((is_prefix ? 2 * fields.value.size() + 150 : regex.size()) > kLongestRegex ||
      (!is_prefix && nests_quantifiers(fields.value))) {
    return rule.fail(Flaw::malformed,
                     "is too long, or repeats a group that holds a quantifier, so Gemini CLI refuses it");
  }
  if (is_prefix) {
    rule.patterns = with_any_arguments(fields.value);
    rule.regex = std::make_shared<Regex>(regex, false, "");
    if (fields.value.ends_with(' '))
      rule.fail(Flaw::dead, "ends in a space, after which Gemini CLI wants another");
    return rule;
  }
  read_regex(rule, regex, is_known ? tool->argument : "");
  if (rule.topic == Topic::read || rule.topic == Topic::edit) anchor_paths(rule);
  for (std::string& pattern : rule.patterns) {
    if (rule.topic == Topic::tool) pattern = tool_text(from_stars(fields.tool), pattern);
  }
  return rule;
}

}  // namespace ambit::hosts::gemini
