#include <algorithm>

#include "base/text.hpp"
#include "hosts/claude/rules.hpp"

// What one rule, `Tool` or `Tool(specifier)`, means.

namespace ambit::hosts::claude {
namespace {

// clang-format off
constexpr std::string_view kTools[] = {
    "Agent", "Artifact", "AskUserQuestion", "Bash", "BashOutput", "CronCreate", "CronDelete", "CronList", "Edit",
    "EnterPlanMode", "EnterWorktree", "ExitPlanMode", "ExitWorktree", "Glob", "Grep", "KillBash", "KillShell",
    "LS", "LSP", "ListAgents", "ListMcpResourcesTool", "Monitor", "MultiEdit", "NotebookEdit", "NotebookRead",
    "PowerShell", "PushNotification", "Read", "ReadMcpResourceTool", "RemoteTrigger", "ScheduleWakeup",
    "SendMessage", "SendUserFile", "Skill", "SlashCommand", "Task", "TaskCreate", "TaskGet", "TaskList",
    "TaskOutput", "TaskStop", "TaskUpdate", "TeamCreate", "TeamDelete", "TodoRead", "TodoWrite", "ToolSearch",
    "WebFetch", "WebSearch", "Workflow", "Write",
};
// clang-format on

constexpr std::string_view kMcp = "mcp__";

NativeRule& set(NativeRule& rule, Topic topic, Patterns patterns) {
  rule.topic = topic;
  rule.patterns = std::move(patterns);
  return rule;
}

std::string unescape(std::string_view text, std::string_view escaped, bool stars_are_wild) {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' && i + 1 < text.size() && contains(escaped, text[i + 1])) {
      result += text[++i];
    } else if (text[i] != '*' || !stars_are_wild) {
      result += text[i];
    } else if (!result.ends_with(kAnyText)) {
      result += kAnyText;
    }
  }
  return result;
}

/// The name before the colon in `Tool(parameter:value)`.
std::string_view parameter_of(std::string_view specifier) {
  const std::string_view name = specifier.substr(0, specifier.find(':'));
  return name.size() < specifier.size() && is_identifier(name) ? name : "";
}

Patterns command_patterns(std::string_view specifier) {
  if (specifier.ends_with(":*")) return with_any_arguments(specifier.substr(0, specifier.size() - 2));
  const std::string pattern = unescape(trim(specifier), "*\\", true);
  if (!has_wildcard(pattern)) return {std::string(trim(specifier))};
  const bool ends_optional = !has_wildcard(stem_of(pattern)) && specifier.ends_with(" *");
  return ends_optional ? with_any_arguments(stem_of(pattern)) : Patterns{pattern};
}

/// Claude Code cuts a line into commands before it looks at any rule but an exact one.
void check_shape(NativeRule& rule) {
  const std::string text = example_of(rule.patterns.back());
  const std::string_view first = std::string_view(text).substr(0, text.find_first_of(" \n;"));
  const bool is_keyword = is_one_of(first, {"if", "then", "elif", "else", "fi", "for", "select", "while",
                                            "until", "do", "done", "case", "esac", "{", "}"});
  if (first.starts_with("__NEW_LINE_")) {
    rule.fail(Flaw::dead, "holds a marker for a line end, which no command has");
    return;
  }
  if (!is_keyword && text.find_first_of("&|;()<>#\n'\"`") == text.npos) return;
  const ShellLine line = cut_line(text);
  const bool is_exact = !has_wildcard(rule.patterns.back());
  const bool is_compound = line.parses && (line.commands.empty() || !line.commands.back().is_whole_line);
  if (is_exact ? !line.parses || (line.commands.empty() && line.redirections.empty()) : is_keyword) {
    rule.fail(Flaw::dead, "is a fragment of shell syntax, not a command");
  } else if (is_compound && !is_exact && (rule.op == Op::allow || line.pipelines.empty())) {
    rule.fail(Flaw::dead, "spans several commands, and a wildcard rule is compared with one at a time");
  } else {
    rule.whole_line = is_compound;
  }
}

void read_command(NativeRule& rule, std::string_view specifier) {
  const bool is_shell = rule.tool == "Bash";
  Patterns patterns = command_patterns(specifier);
  if (!is_shell) {
    for (std::string& pattern : patterns) pattern = tool_text(rule.tool, pattern);
  }
  set(rule, is_shell ? Topic::shell : Topic::tool, std::move(patterns)).any_case = rule.tool == "PowerShell";

  const auto spelled = [&](std::string_view meant) { return concat(rule.tool, "(", meant, ")"); };
  const std::string_view parameter = parameter_of(specifier);
  const std::string_view value = specifier.substr(std::min(specifier.size(), parameter.size() + 1));
  const std::string_view prefix = specifier.substr(0, specifier.size() - 2);
  if (specifier.ends_with(":*") && contains(prefix, '*')) {
    rule.fail(Flaw::dead, "has a star before a final `:*`, which makes that star plain text",
              spelled(concat(prefix, prefix.ends_with('*') ? "" : " *")));
  } else if (specifier == ":*") {
    rule.fail(Flaw::malformed, "has nothing before `:*`");
  } else if (const size_t at = specifier.find(":* "); at < specifier.find(' ')) {
    rule.fail(Flaw::dead, "has `:*` before its end, where the colon is plain text",
              spelled(concat(specifier.substr(0, at), " ", specifier.substr(at + 1))));
  } else if (parameter == "command" && value != "*") {
    rule.fail(Flaw::dead, "names the `command` parameter, which a rule cannot test", spelled(value));
  } else if (rule.op != Op::allow && value != "*" &&
             is_one_of(parameter,
                       {"description", "timeout", "run_in_background", "dangerouslyDisableSandbox"})) {
    set(rule, rule.topic, {any_text()}).conditional = true;
  } else if (is_shell) {
    check_shape(rule);
  }
}

/// Gives `?` and `[…]` their wildcard, and removes escapes.
std::string read_glob(NativeRule& rule, std::string_view glob) {
  std::string result;
  for (size_t i = 0; i < glob.size(); ++i) {
    const size_t close = glob[i] == '[' ? glob.find(']', i + 2) : glob.npos;
    if (glob[i] == '\\' && i + 1 < glob.size() && contains("?[]!# \\", glob[i + 1])) {
      result += glob[++i];
    } else if (close != glob.npos) {
      rule.exact = false;
      result += rule.op == Op::allow ? glob[i + 1] : kAnyCharacter;
      i = close;
    } else {
      result += glob[i] == '?' ? kAnyCharacter : glob[i];
    }
  }
  return result;
}

Patterns patterns_for_path(std::string_view glob, Op op, Level level) {
  if (glob.starts_with("//")) return path_patterns("", glob);
  if (glob.starts_with("~/")) return path_patterns("~", glob.substr(1));
  if (glob.starts_with('/')) return path_patterns(level == Level::user ? "~/.claude" : ".", glob);
  if (glob.starts_with("./")) glob.remove_prefix(2);
  const std::vector<std::string_view> names = split(glob, "/");
  const bool any_depth = names.size() == 1 || (op != Op::allow && names.size() == 2 && names[1] == "**");
  return path_patterns(".", concat(any_depth ? "**/" : "", glob));
}

void read_path(NativeRule& rule, std::string_view specifier, Level level) {
  const bool reads = is_one_of(rule.tool, {"Read", "Grep", "Glob", "LS", "NotebookRead"});
  const std::string_view governor = reads ? "Read" : "Edit";
  const auto spelled = [&](std::string_view start, std::string_view rest) {
    return concat(governor, "(", start, rest, ")");
  };
  const bool exempts = specifier.starts_with('!');
  const std::string glob = read_glob(rule, specifier.substr(exempts));
  set(rule, reads ? Topic::read : Topic::edit, patterns_for_path(glob, rule.op, level));
  rule.any_case = true;
  rule.conditional = exempts;

  const std::string_view top = specifier.substr(0, specifier.find('/', 1));
  const size_t brace = specifier.find('{');
  if (rule.tool != governor) {
    rule.fail(Flaw::dead, concat("gives a path to ", rule.tool, ", and only ", governor, " rules take one"),
              spelled("", specifier));
  } else if (is_one_of(top, {"/Users", "/home", "/root", "/tmp", "/private", "/etc", "/usr", "/opt", "/mnt",
                             "/Volumes", "/proc", "/c", "/d"})) {
    rule.fail(Flaw::dead, "has one leading slash, and an absolute path needs two", spelled("/", specifier));
  } else if (top == "$HOME" || top == "${HOME}") {
    rule.fail(Flaw::dead, "holds $HOME, which is not expanded", spelled("~", specifier.substr(top.size())));
  } else if (brace != specifier.npos && specifier.find(',', brace) < specifier.find('}', brace)) {
    rule.fail(Flaw::dead, "holds braces, which are not expanded");
  } else if (exempts && rule.op == Op::allow) {
    rule.fail(Flaw::dead, "starts with `!`, which works only among asks and denies");
  }
}

void read_domain(NativeRule& rule, std::string_view specifier) {
  constexpr std::string_view kDomain = "domain:";
  rule.topic = Topic::fetch;
  const bool is_marked = specifier.starts_with(kDomain);
  const std::string_view name = specifier.substr(is_marked ? kDomain.size() : 0);
  if (!is_marked || contains(name, '/') || name.empty()) {
    const std::string address = without_scheme(name);
    rule.fail(Flaw::dead, "is not `domain:` and a host name",
              concat("WebFetch(domain:", address.substr(0, address.find('/')), ")"));
    return;
  }
  std::string host = from_stars(to_lower(name));
  // A star that is not the first label stops at dots.
  rule.exact = name == "*" || !contains(name.substr(name.starts_with("*.") ? 1 : 0), '*');
  std::replace(host.begin(), host.end(), kAnyText, kAnyName);
  rule.patterns = {name == "*" ? any_text() : concat(host, "/", any_text())};
  if (!rule.exact && rule.op == Op::allow) rule.patterns.clear();
}

void read_mcp(NativeRule& rule, bool has_specifier) {
  const std::string_view name = std::string_view(rule.tool).substr(kMcp.size());
  const bool names_tool = contains(name, "__");
  const bool open_server = contains(name.substr(0, name.find("__")), '*');
  set(rule, Topic::mcp, {from_stars(concat(name, names_tool || name.ends_with('*') ? "" : "__*"))});
  rule.conditional = has_specifier;
  if (name.empty()) {
    rule.fail(Flaw::malformed, "names no MCP server");
  } else if (rule.op == Op::allow && open_server) {
    rule.fail(Flaw::dead,
              "has a star in the server's name, and an allow takes one only after `mcp__server__`");
  } else if (rule.op == Op::allow && has_specifier) {
    rule.fail(Flaw::dead, "gives parentheses to an MCP tool, which an allow cannot do", rule.tool);
  }
}

void read_whole_tool(NativeRule& rule) {
  constexpr std::pair<std::string_view, Topic> kTopics[] = {{"Bash", Topic::shell},
                                                            {"Read", Topic::read},
                                                            {"WebFetch", Topic::fetch},
                                                            {"Agent", Topic::agent},
                                                            {"Task", Topic::agent}};
  set(rule, Topic::tool, {tool_text(from_stars(rule.tool), any_text())});
  for (const auto& [tool, topic] : kTopics) {
    if (rule.tool == tool) set(rule, topic, {any_text()});
  }
}

void read_specifier(NativeRule& rule, std::string_view specifier, Level level) {
  const std::string_view parameter = parameter_of(specifier);
  if (is_one_of(rule.tool, {"Bash", "PowerShell", "Monitor"})) {
    read_command(rule, specifier);
  } else if (is_one_of(rule.tool, {"Read", "Grep", "Glob", "LS", "NotebookRead", "Edit", "Write", "MultiEdit",
                                   "NotebookEdit"})) {
    read_path(rule, specifier, level);
  } else if (rule.tool == "WebFetch") {
    read_domain(rule, specifier);
  } else if (rule.tool == "Agent" || rule.tool == "Task") {
    set(rule, Topic::agent, {from_stars(specifier)}).conditional =
        rule.op != Op::allow && is_one_of(parameter, {"model", "effort", "isolation", "run_in_background"});
  } else if (rule.tool == "Skill" || rule.tool == "SlashCommand") {
    rule.topic = Topic::tool;
    for (const std::string& name : command_patterns(specifier))
      rule.patterns.push_back(tool_text(rule.tool, name));
  } else {
    read_whole_tool(rule);
    rule.conditional = true;
    if (rule.op == Op::allow || parameter.empty()) {
      rule.fail(Flaw::dead, concat("gives parentheses to ", rule.tool, ", which takes none"), rule.tool);
    }
  }
}

void reject_tool(NativeRule& rule) {
  const std::string hint = did_you_mean(rule.tool, kTools);
  const auto same = std::find_if(std::begin(kTools), std::end(kTools), [&](std::string_view tool) {
    return to_lower(tool) == to_lower(rule.tool);
  });
  rule.fail(Flaw::unknown_tool, concat("names no tool of Claude Code", hint),
            same == std::end(kTools) ? "" : concat(*same, rule.text.substr(rule.tool.size())));
}

bool ends_in_closer(std::string_view text) {
  if (!text.ends_with(')')) return false;
  text.remove_suffix(1);
  return (text.size() - text.find_last_not_of('\\') - 1) % 2 == 0;
}

}  // namespace

std::string specifier_of(std::string_view text) {
  const size_t open = text.find('(');
  if (open == text.npos || !ends_in_closer(text)) return {};
  return unescape(text.substr(open + 1, text.size() - open - 2), "()\\", false);
}

NativeRule parse_rule(std::string_view text, Op op, Level level) {
  const std::string_view tool = text.substr(0, text.find('('));
  NativeRule rule{.op = op, .topic = Topic::tool, .tool = std::string(tool), .text = std::string(text)};
  const std::string specifier = specifier_of(text);
  const bool has_parentheses = tool.size() < text.size();
  const bool has_specifier = has_parentheses && specifier != "*";
  const auto is_tool_char = [](char c) { return is_name_char(c) || contains("-*.:", c); };
  if (tool.empty() || !std::all_of(tool.begin(), tool.end(), is_tool_char) ||
      (has_parentheses && !ends_in_closer(text))) {
    rule.fail(Flaw::malformed, "is neither `Tool` nor `Tool(specifier)`");
  } else if (has_parentheses && trim(specifier).empty()) {
    rule.fail(Flaw::malformed, "has empty parentheses");
  } else if (tool.starts_with(kMcp)) {
    read_mcp(rule, has_specifier);
  } else if (contains(tool, '*')) {
    read_whole_tool(rule);
    rule.conditional = has_specifier;
    if (op == Op::allow)
      rule.fail(Flaw::dead, "has a star in the tool's name, which only asks and denies take");
  } else if (std::find(std::begin(kTools), std::end(kTools), tool) == std::end(kTools)) {
    reject_tool(rule);
  } else if (has_specifier) {
    read_specifier(rule, specifier, level);
  } else {
    read_whole_tool(rule);
  }
  return rule;
}

}  // namespace ambit::hosts::claude
