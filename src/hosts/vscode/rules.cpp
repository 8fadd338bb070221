#include "hosts/vscode/rules.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/rules/regex.hpp"
#include "hosts/rules/writing.hpp"

// From VS Code's source. No copy of it has been run against this.

namespace ambit::hosts::vscode {
namespace {

using settings::Node;

constexpr std::string_view kSetting = "chat.tools.terminal.autoApprove";

std::vector<std::string> files(const Places& places, Level level) {
  if (level == Level::managed) return {};
  return {places[level == Level::user ? kUserSettings : kProjectSettings]};
}

/// A key is `/regex/flags`, or plain text that must end at a word boundary. `false` only asks.
NativeRule parse_rule(std::string_view key, bool approves) {
  NativeRule rule{
      .op = approves ? Op::allow : Op::ask, .tool = std::string(kSetting), .text = std::string(key)};
  rule.keyed = true;
  const size_t close = key.rfind('/');
  const std::string_view flags = key.substr(close + 1);
  if (key.starts_with('/') && close > 1 && flags.find_first_not_of("dgimsuvy") == flags.npos) {
    rule.any_case = contains(flags, 'i');
    give_regex(rule, key.substr(1, close - 1));
    // JavaScript has lookaround and backreferences, which RE2 rejects too.
    const std::string error = rule.exact ? "" : rule.regex->error();
    if (!error.empty() && !error.starts_with("invalid perl") && !error.starts_with("invalid escape")) {
      rule.fail(Flaw::malformed, concat("is no valid regex (", error, ")"));
    }
    return rule;
  }
  give_regex(rule, concat("^", to_regex(key), key.empty() || !is_name_char(key.back()) ? "" : "\\b"));
  if (key.empty()) rule.fail(Flaw::dead, "is empty");
  if (key.ends_with('*')) rule.fail(Flaw::dead, "ends in a star, which is plain text here");
  return rule;
}

RuleFile read(const RuleSource& source) {
  const settings::JsonDocument document = settings::parse_json(source.path, source.text);
  RuleFile file;
  for (const Node& entry : document.root[kSetting].children) {
    const Node& value = entry.is_object() ? entry["approve"] : entry;
    NativeRule& rule = file.rules.emplace_back(parse_rule(entry.key, value.is_true()));
    rule.span = entry.key_span;
    rule.whole_line = entry["matchCommandLine"].is_true();
    // `null` takes a built-in entry away.
    rule.conditional = value.kind == Node::Kind::null;
    if (value.kind != Node::Kind::boolean && !rule.conditional)
      rule.fail(Flaw::malformed, "is neither true nor false");
  }
  return file;
}

bool is_approved_by_default(const LineCommand& command) {
  if (command.words.empty()) return false;
  if (command.words[0].typed == "git") {
    return command.words.size() > 1 &&
           is_one_of(command.words[1].typed, {"status", "log", "show", "diff", "grep"});
  }
  return is_one_of(command.words[0].typed,
                   {"cd",  "echo",  "ls",       "pwd",     "cat",  "head", "tail", "wc", "tr",    "cut",
                    "cmp", "which", "basename", "dirname", "stat", "file", "du",   "df", "sleep", "grep"});
}

NativeVerdict judge(const RuleSet& rules, const Request& request) {
  const ShellLine& line = request.line;
  if (request.topic != Topic::shell) return {request.topic == Topic::read ? Op::allow : Op::ask};
  const NativeRule* for_line =
      rules.match(Topic::shell, line.typed, [](const NativeRule& rule) { return rule.whole_line; });
  NativeVerdict verdict = NativeVerdict::by(for_line, line.parses ? Op::allow : Op::ask);
  for (const LineCommand& command : line.commands) {
    const NativeRule* rule =
        rules.match(Topic::shell, command.typed, [](const NativeRule& one) { return !one.whole_line; });
    verdict =
        verdict | NativeVerdict::by(rule, for_line || is_approved_by_default(command) ? Op::allow : Op::ask);
    if (!command.assignments.empty()) verdict = verdict | NativeVerdict{Op::ask};
  }
  for (const LineRedirection& redirection : line.redirections) {
    if (redirection.kind == LineRedirection::Kind::writes_file &&
        !path::is_within(request.where.resolve(redirection.target), request.where.project)) {
      verdict = verdict | NativeVerdict{Op::ask};
    }
  }
  return verdict;
}

/// Always a regex, since the plain `git` would match `git-lfs` too.
std::vector<NativeRule> spell(const PortableRule& rule) {
  std::vector<NativeRule> entries;
  if (rule.topic != Topic::shell || (rule.fallback && rule.op != Op::allow)) return entries;
  for (const CommandForm& form : command_forms(rule.patterns)) {
    const std::string regex = form.bare ? to_anchored_regex(form.stem, form.with_arguments)
                                        : to_anchored_regex(concat(form.stem, kAnyArguments), false);
    entries.push_back(parse_rule(concat("/", regex == "^" ? ".*" : regex, "/"), rule.op == Op::allow));
  }
  return entries;
}

std::vector<NativeRule> respell(const NativeRule& entry) {
  return {parse_rule(concat("/(", entry.text.substr(1, entry.text.size() - 2), ")/"), entry.op == Op::allow)};
}

std::string file(const Places& places, Level level) {
  return files(places, level).front();
}

std::string edit(const RuleSource& source, const RuleEdit& changes) {
  settings::JsonEditor editor(source.path, source.text);
  edit_json(editor, changes, [](const NativeRule& entry) {
    return JsonPlace{{kSetting}, entry.text, entry.op == Op::allow ? "true" : "false"};
  });
  return editor.text();
}

constexpr Writing kWriting{
    .file = file,
    .spell = spell,
    .edit = edit,
    .respell = respell,
    .home = {kUser},
    .limit = "a rule is compared with one command at a time",
    .has_deny = false,
};

}  // namespace

constexpr RuleLanguage kRules{
    .name = "vscode", .title = "VS Code", .files = files, .read = read, .judge = judge, .writing = &kWriting};

}  // namespace ambit::hosts::vscode
