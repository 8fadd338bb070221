#include <algorithm>

#include "audit/checks/checks.hpp"
#include "audit/checks/claude_behaviour.hpp"
#include "audit/words.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"

namespace ambit::audit {
namespace {

struct Variable {
  std::string_view text;
  std::string_view name;

  bool has_braces() const { return text.starts_with("${"); }
  bool is_windows() const { return text.starts_with('%') || text.starts_with("$env:"); }
};

std::vector<Variable> variables_in(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> kForms[] = {
      {"${", "}"}, {"$env:", ""}, {"$", ""}, {"%", "%"}, {"{", "}"}};
  std::vector<Variable> found;
  for (size_t at = 0; (at = text.find_first_of("$%{", at)) != text.npos; ++at) {
    for (const auto& [open, close] : kForms) {
      if (!text.substr(at).starts_with(open)) continue;
      const std::string_view rest = text.substr(at + open.size());
      const std::string_view name(rest.begin(), std::find_if_not(rest.begin(), rest.end(), is_name_char));
      // Lower-case names are the command's own, or part of a file's name, as in `$id.tsx`.
      const bool is_variable =
          open == "{" ? name == "baseDir" : name.size() > 2 && is_upper(name[0]) && is_upper(name[1]);
      if (!is_variable || !rest.substr(name.size()).starts_with(close)) continue;
      found.push_back({text.substr(at, open.size() + name.size() + close.size()), name});
      at += open.size();
      break;
    }
  }
  return found;
}

std::string advice_on(const Variable& variable, const Document& document) {
  if (document.substitutes(variable.name)) return concat("Write `${", variable.name, "}`.");
  if (document.kind == Input::Kind::skill)
    return "Start the path with `${CLAUDE_SKILL_DIR}`, which is substituted in a skill.";
  return "Use a path from the project's top, or put the program on PATH and name it bare, as in "
         "`Bash(helper.sh:*)`.";
}

/// The program, or the script that an interpreter is given.
std::string what_runs(std::string_view command) {
  const std::vector<std::string> words = command_words(command);
  if (words.empty()) return {};
  const bool has_script = words.size() > 1 && is_among(program_name(words[0]), claude::kInterpreters);
  return words[has_script && !words[0].starts_with('~') ? 1 : 0];
}

bool check_command(const Review& review, const NativeRule& rule, std::string_view command) {
  const Document& document = review.document;
  const bool is_open_allow = rule.op == Op::allow && contains(command, '*');
  for (const Variable& variable : variables_in(command)) {
    if (variable.has_braces() && document.substitutes(variable.name)) continue;
    // An exact rule matches a command that is typed with the same variable, and a deny often means just that.
    const bool counts_on_it =
        variable.name.starts_with("CLAUDE_") || (variable.is_windows() && variable.name == "USERPROFILE") ||
        is_open_allow || (rule.op == Op::allow && document.kind != Input::Kind::settings) ||
        (rule.op == Op::allow && what_runs(command).starts_with(concat(variable.text, "/")));
    if (!counts_on_it) continue;
    review.add(Check::unexpanded_variable, Severity::error, rule,
               concat(quoted(variable.text),
                      " is not substituted here, so this rule misses a command with the real value"),
               advice_on(variable, document));
    return true;
  }
  if (rule.op != Op::allow || !contains(command, "~/")) return false;
  const bool is_settings = document.kind == Input::Kind::settings;
  const std::string last = loose_words(command).back();
  // An exact rule in the settings was saved from a command that was typed this way.
  const bool is_written_by_hand = is_open_allow && (what_runs(command).starts_with("~/") ||
                                                    (last.starts_with("~/") && last.ends_with("/*")));
  if (is_settings && !is_written_by_hand) return false;
  review.add(Check::unexpanded_variable, is_settings ? Severity::warning : Severity::error, rule,
             "`~` is not substituted here, so this rule matches only a command that is typed with the tilde",
             advice_on({}, document));
  return true;
}

bool check_path(const Review& review, const NativeRule& rule, std::string_view path) {
  for (const Variable& variable : variables_in(path)) {
    // Whether a skill's own variables work in its path rules is not documented.
    if (variable.has_braces() && review.document.substitutes(variable.name)) continue;
    Finding& finding = review.add(
        Check::unexpanded_variable, Severity::error, rule,
        concat(quoted(variable.text), " is not substituted in a path, so this rule matches no file"),
        "Start the path with `~/` for the home folder, or `/` for the project's top.");
    const std::string_view rest = path.substr(variable.text.size());
    if (!path.starts_with(variable.text) || !rest.starts_with('/')) return true;
    const std::string_view tool = rule.topic == Topic::read ? "Read(" : "Edit(";
    const bool is_projects = review.document.level == hosts::Level::project;
    if (is_one_of(variable.name, {"HOME", "USERPROFILE"})) finding.replacement = concat(tool, "~", rest, ")");
    if (variable.name == "CLAUDE_PROJECT_DIR")
      finding.replacement = concat(tool, is_projects ? "" : ".", rest, ")");
    if (!finding.replacement.empty()) finding.advice.clear();
    if (!finding.replacement.empty() && rule.op != Op::allow) finding.fix = Fix::replace;
    return true;
  }
  return false;
}

}  // namespace

bool check_variables(const Review& review, const NativeRule& rule) {
  if (!review.document.is_claude() || rule.flaw == hosts::Flaw::malformed) return false;
  const std::string subject = subject_of(review.document, rule);
  if (rule.topic == Topic::read || rule.topic == Topic::edit) return check_path(review, rule, subject);
  return rule.topic == Topic::shell && rule.is_live() && check_command(review, rule, subject);
}

}  // namespace ambit::audit
