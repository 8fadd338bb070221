#include <algorithm>
#include <map>

#include "base/path.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "hosts/claude/rules.hpp"

// How Claude Code 2.1 applies its rules in the default mode.

namespace ambit::hosts::claude {
namespace {

using Words = std::span<const LineWord>;

constexpr std::string_view kReadOnly = "echo pwd which cd date whoami uname printf true sleep";
constexpr std::string_view kFileReaders = "ls cat head tail grep find wc diff stat du sort cut jq realpath";
constexpr std::string_view kFileWriters = "touch mkdir rm rmdir mv cp tee";
constexpr std::string_view kClearWrappers = "timeout time nice nohup stdbuf command builtin noglob";
/// No wildcard allow covers these, and only a deny looks through them and through `env` and `xargs`.
constexpr std::string_view kOpaqueWrappers = "setsid watch flock ionice";
constexpr std::string_view kHarmlessVariables =
    "CI TZ TERM LANG LC_ALL NO_COLOR NODE_ENV RUST_LOG RUST_BACKTRACE GOOS GOARCH PYTHONUNBUFFERED";
constexpr std::string_view kProtectedNames =
    ".git .claude .vscode .idea .husky .cargo .devcontainer .yarn .mvn .gitconfig .gitmodules .profile "
    ".envrc .bashrc .bash_profile .zshrc .zprofile .zshenv .npmrc .yarnrc .yarnrc.yml "
    ".pre-commit-config.yaml .ripgreprc .mcp.json .claude.json";
constexpr size_t kLongestCommand = 10'000;

bool is_allow(const NativeRule& rule) {
  return rule.op == Op::allow;
}
bool is_restriction(const NativeRule& rule) {
  return rule.op != Op::allow;
}
bool has_word(Words words, std::initializer_list<std::string_view> wanted) {
  return std::any_of(words.begin(), words.end(),
                     [&](const LineWord& word) { return is_one_of(word.text, wanted); });
}

/// What follows a wrapper, its options and their numbers.
Words inside_wrapper(Words words) {
  const auto belongs = [](std::string_view word) {
    return word.starts_with('-') || contains(word, '=') || (!word.empty() && is_digit(word[0]));
  };
  do words = words.subspan(1);
  while (!words.empty() && belongs(words[0].text));
  return words;
}

/// The command that an allow rule is compared with.
Words unwrapped(Words words) {
  while (words.size() > 1) {
    const bool is_plain_xargs = words[0].text == "xargs" && !words[1].text.starts_with('-');
    if (!is_plain_xargs && !is_among(words[0].text, kClearWrappers)) break;
    if (inside_wrapper(words).empty()) break;
    words = inside_wrapper(words);
  }
  return words;
}

class Judge {
 public:
  Judge(const RuleSet& rules, const Request& request) : rules_(rules), request_(request) {}

  NativeVerdict verdict() {
    if (request_.topic == Topic::shell) return on_line(request_.line);
    const NativeRule* for_tool = on_tool(request_.tool);
    if (request_.topic == Topic::read || request_.topic == Topic::edit) {
      return on_path(request_.topic, request_.text, for_tool);
    }
    const NativeRule* rule = rules_.winner(for_tool, rules_.match(request_.topic, request_.text));
    return NativeVerdict::by(rule, request_.topic == Topic::agent ? Op::allow : Op::ask);
  }

 private:
  const NativeRule* on_tool(std::string_view name) const {
    return rules_.match(Topic::tool, tool_text(name, ""));
  }

  /// The last `!` rule that takes the path out of the relative rules before it, or null.
  const NativeRule* last_exemption(Topic topic, const std::string& path) const {
    const std::vector<const NativeRule*> meeting = rules_.meeting(topic, request_.where.spellings(path));
    const auto found = std::find_if(meeting.rbegin(), meeting.rend(),
                                    [](const NativeRule* rule) { return rule->conditional; });
    return found == meeting.rend() ? nullptr : *found;
  }

  const NativeRule* path_rule(Topic topic, const std::string& path, bool (*wanted)(const NativeRule&)) const {
    const NativeRule* exemption = wanted == is_allow ? nullptr : last_exemption(topic, path);
    return match_path(rules_, topic, path, request_.where, [&](const NativeRule& rule) {
      const bool is_exempt =
          exemption != nullptr && exemption > &rule && rule.patterns.front().starts_with('.');
      return wanted(rule) && !is_exempt;
    });
  }

  /// `granted` is a rule for the whole tool or command, which stands in for one that names the path.
  NativeVerdict on_path(Topic topic, const std::string& path, const NativeRule* granted) const {
    const NativeRule* rule = rules_.winner(granted, path_rule(Topic::read, path, is_restriction));
    if (topic == Topic::edit) rule = rules_.winner(rule, path_rule(Topic::edit, path, is_restriction));
    if (rule && is_restriction(*rule)) return {rule->op, rule};
    const std::vector<std::string_view> names = split(path, "/");
    if (topic == Topic::edit && !contains(path, "/.claude/worktrees/") &&
        std::any_of(names.begin(), names.end(),
                    [](std::string_view name) { return is_among(name, kProtectedNames); })) {
      return {Op::ask};
    }
    if (!rule) rule = path_rule(Topic::edit, path, is_allow);
    if (!rule && topic == Topic::read) rule = path_rule(Topic::read, path, is_allow);
    return NativeVerdict::by(rule, topic == Topic::read && is_inside(path) ? Op::allow : Op::ask);
  }

  bool is_inside(const std::string& path) const { return path::is_within(path, request_.where.project); }

  const NativeRule* restriction_on(std::string_view text, bool whole_line = false) const {
    return rules_.match(Topic::shell, text, [&](const NativeRule& rule) {
      return is_restriction(rule) && rule.whole_line == whole_line;
    });
  }

  /// Asks and denies see through quotes, assignments, wrappers, folders and variables set in the line.
  const NativeRule* restriction_on(const LineCommand& command) {
    for (const LineWord& assignment : command.assignments) {
      std::string_view value = assignment.text;
      const std::string name = concat("$", take_until(value, '='));
      variables_[name] = value;
    }
    const NativeRule* found = restriction_on(command.typed);
    if (command.typed_with_redirections != command.typed) {
      found = rules_.winner(found, restriction_on(command.typed_with_redirections));
    }
    for (Words words = command.words; !words.empty(); words = inside_wrapper(words)) {
      const std::string_view program = path::name(words[0].text);
      std::string text(program);
      for (const LineWord& word : words.subspan(1)) {
        const auto known = word.has_variable ? variables_.find(word.text) : variables_.end();
        text.append(" ").append(known == variables_.end() ? word.text : known->second);
      }
      if (text != command.typed) found = rules_.winner(found, restriction_on(text));
      if (!is_among(program, kClearWrappers) && !is_among(program, kOpaqueWrappers) &&
          !is_one_of(program, {"env", "xargs"})) {
        break;
      }
    }
    return found;
  }

  static bool runs_others(Words words) {
    return is_among(words[0].text, kOpaqueWrappers) ||
           is_one_of(words[0].text, {"source", ".", "eval", "exec"}) ||
           (words[0].text == "find" && has_word(words, {"-exec", "-execdir", "-ok", "-okdir", "-delete",
                                                        "-fls", "-fprint", "-fprintf"}));
  }

  static bool has_unknown_word(Words words) {
    return std::any_of(words.begin(), words.end(), [](const LineWord& word) {
      return (word.has_substitution && !word.has_quoted_text) ||
             (word.has_variable && contains(replace_all(word.text, "$HOME", ""), '$'));
    });
  }

  static bool is_read_only(Words words) {
    const std::string_view second = words.size() > 1 ? std::string_view(words[1].text) : "";
    if (words[0].text == "git") return is_one_of(second, {"status", "log", "diff"});
    if (words[0].text == "sed") return second == "-n";
    return is_among(words[0].text, kReadOnly) || is_among(words[0].text, kFileReaders);
  }

  NativeVerdict allowance(const LineCommand& command) const {
    if (command.words.empty()) return {Op::allow};
    const Words words = unwrapped(command.words);
    const bool needs_exact = runs_others(words) || has_unknown_word(words);
    const auto applies = [&](const NativeRule& rule) {
      return is_allow(rule) && !rule.whole_line && !(needs_exact && has_wildcard(rule.patterns.back()));
    };
    if (const NativeRule* rule = rules_.match(Topic::shell, command.typed, applies)) return {Op::allow, rule};
    for (const LineWord& assignment : command.assignments) {
      if (!is_among(assignment.text.substr(0, assignment.text.find('=')), kHarmlessVariables))
        return {Op::ask};
    }
    const std::string text = concat(words[0].text, words.size() > 1 ? " " : "", join_typed(words.subspan(1)));
    const NativeRule* rule =
        text == command.typed ? nullptr : rules_.match(Topic::shell, text, [&](const NativeRule& one) {
          const bool only_respaced = words.size() == command.words.size() && command.assignments.empty();
          return applies(one) && !(only_respaced && !has_wildcard(one.patterns.back()));
        });
    return NativeVerdict::by(rule, !needs_exact && is_read_only(words) ? Op::allow : Op::ask);
  }

  /// The operands of the few programs that Claude Code knows to work on files.
  NativeVerdict on_operands(const LineCommand& command, const NativeRule* granted, bool anywhere) const {
    NativeVerdict verdict{Op::allow};
    const Words words = unwrapped(command.words);
    if (words.empty()) return verdict;
    const bool writes = is_among(words[0].text, kFileWriters);
    if (!writes && !is_among(words[0].text, kFileReaders)) return verdict;
    for (const LineWord& word : words.subspan(1)) {
      if (word.text.starts_with('-')) continue;
      const std::string path = request_.where.resolve(word.text);
      verdict = verdict | on_path(writes ? Topic::edit : Topic::read, path,
                                  anywhere || is_inside(path) ? granted : nullptr);
    }
    return verdict;
  }

  NativeVerdict on_line(const ShellLine& line) {
    const NativeRule* restriction = rules_.winner(on_tool("Bash"), restriction_on(line.typed, true));
    if (!line.parses || line.commands.empty())
      restriction = rules_.winner(restriction, restriction_on(line.typed));
    for (const std::string& pipeline : line.pipelines)
      restriction = rules_.winner(restriction, restriction_on(pipeline, true));
    for (const LineCommand& command : line.commands)
      restriction = rules_.winner(restriction, restriction_on(command));

    // A rule for all of Bash, or for exactly this line, needs no look at its parts.
    const NativeRule* whole = rules_.match(Topic::shell, line.typed, [](const NativeRule& rule) {
      return is_allow(rule) && (rule.is_blanket() || !has_wildcard(rule.patterns.back()));
    });
    const bool is_opaque =
        !line.parses || line.has_subshell || line.has_background || line.typed.size() > kLongestCommand;
    NativeVerdict verdict =
        NativeVerdict::by(restriction, Op::allow) | NativeVerdict::by(whole, is_opaque ? Op::ask : Op::allow);
    for (const LineCommand& command : line.commands) {
      const NativeVerdict allowed = whole ? NativeVerdict{Op::allow, whole} : allowance(command);
      verdict = verdict | allowed | on_operands(command, allowed.rule, whole != nullptr);
    }
    for (const LineRedirection& redirection : line.redirections) {
      if (redirection.kind == LineRedirection::Kind::no_file) continue;
      const Topic topic = redirection.kind == LineRedirection::Kind::reads_file ? Topic::read : Topic::edit;
      verdict = verdict | on_path(topic, request_.where.resolve(redirection.target), whole);
    }
    return verdict;
  }

  const RuleSet& rules_;
  const Request& request_;
  std::map<std::string, std::string> variables_;
};

}  // namespace

NativeVerdict judge(const RuleSet& rules, const Request& request) {
  return Judge(rules, request).verdict();
}

}  // namespace ambit::hosts::claude
