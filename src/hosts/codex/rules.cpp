#include "hosts/codex/rules.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/rules/writing.hpp"

namespace ambit::hosts::codex {
namespace {

std::string folder(const Places& places, Level level) {
  return places[level == Level::user ? kUserRules : kProjectRules];
}

std::vector<std::string> files(const Places& places, Level level) {
  return level == Level::managed ? std::vector<std::string>() : files_in(folder(places, level), ".rules");
}

std::string list_of(const std::vector<std::string>& items) {
  return concat("[", join(items, ", "), "]");
}

void add_prefix(std::string_view typed, const PortableRule& rule, std::vector<NativeRule>& entries) {
  Prefix prefix;
  for (const LineWord& word : words_of(typed)) prefix.push_back({word.text});
  if (prefix.empty()) return;
  NativeRule& entry = entries.emplace_back(prefix_rule(prefix, rule.op));
  entry.patterns = with_any_arguments(typed);
  entry.reason = rule.reason;
}

/// For `git push --force*`, the narrower `git push --force` and the wider `git push`.
std::vector<NativeRule> spell(const PortableRule& rule) {
  std::vector<NativeRule> entries;
  if (rule.topic != Topic::shell || rule.fallback) return entries;
  for (const CommandForm& form : command_forms(rule.patterns)) {
    const std::string_view start = literal_start(form.stem);
    add_prefix(trim(start), rule, entries);
    const size_t last_space = start.substr(0, start.find_first_of("'\"|;&<>")).rfind(' ');
    const bool is_whole = start == form.stem || start.ends_with(' ');
    if ((!is_whole || entries.empty()) && last_space != start.npos)
      add_prefix(start.substr(0, last_space), rule, entries);
  }
  return entries;
}

std::string file(const Places& places, Level level) {
  return path::join(folder(places, level), "ambit.rules");
}

std::string edit(const RuleSource& source, const RuleEdit& changes) {
  std::string lines;
  for (const NativeRule& entry : changes.wanted) {
    lines += concat("prefix_rule(pattern=", entry.text, ", decision=\"",
                    kDecisions[static_cast<int>(entry.op)], "\"",
                    trim(entry.reason).empty() ? "" : ", justification=" + double_quote(entry.reason), ")\n");
  }
  return with_marked_part(source, lines);
}

/// A line with a redirection, a variable or a glob is not cut into commands, and so passes every rule.
std::optional<NativeRule> guard(Op strictest, Op) {
  if (strictest == Op::allow) return std::nullopt;
  NativeRule entry = prefix_rule({{"bash", "zsh", "sh"}, {"-c", "-lc"}}, Op::ask);
  entry.reason = "Rules cannot see inside a line with a redirection, a variable or a glob";
  return entry;
}

constexpr Writing kWriting{
    .file = file,
    .spell = spell,
    .edit = edit,
    .guard = guard,
    .home = {kUser},
    .limit = "Codex rules are prefixes of whole words",
    .caveat = "Codex has no default to set: what no rule matches runs unasked in its sandbox.",
    .cost_of_allow = "an allow also lifts Codex's sandbox",
};

}  // namespace

NativeRule prefix_rule(const Prefix& prefix, Op op) {
  constexpr size_t kMostPatterns = 4096;
  NativeRule rule{.op = op, .tool = "prefix_rule"};
  std::vector<std::string> written;
  Patterns starts{""};
  for (const std::vector<std::string>& alternatives : prefix) {
    std::vector<std::string> quoted;
    quoted.reserve(alternatives.size());
    for (const std::string& word : alternatives) quoted.push_back(double_quote(word));
    written.push_back(quoted.size() == 1 ? quoted[0] : list_of(quoted));
    rule.exact &= starts.size() * alternatives.size() <= kMostPatterns;
    if (!rule.exact) continue;
    Patterns longer;
    for (const std::string& start : starts) {
      for (const std::string& word : alternatives)
        longer.push_back(concat(start, start.empty() ? "" : " ", shell_quote(word)));
    }
    starts = std::move(longer);
  }
  rule.text = list_of(written);
  if (prefix.empty() || starts.empty()) return rule.fail(Flaw::malformed, "has an empty pattern");
  if (!rule.exact && op == Op::allow) return rule;
  for (const std::string& start : starts) {
    for (std::string& pattern : with_any_arguments(start)) rule.patterns.push_back(std::move(pattern));
  }
  return rule;
}

constexpr RuleLanguage kRules{.name = "codex",
                              .title = "Codex",
                              .files = files,
                              .read = read_starlark,
                              .judge = judge,
                              .writing = &kWriting};

}  // namespace ambit::hosts::codex
