#include <unistd.h>

#include <algorithm>

#include "audit/checks/checks.hpp"
#include "audit/words.hpp"
#include "base/path.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "hosts/claude/rules.hpp"

namespace ambit::audit {
namespace {

using hosts::Flaw;

/// Each has its own cause and replacement, as `NativeRule` does.
struct Death {
  std::string cause;
  std::string replacement;
};

/// What is left of a here-document, or of a PowerShell block that was cut at `&`.
bool is_fragment(std::string_view command) {
  const std::vector<std::string> words = loose_words(command);
  if (words.empty()) return false;
  const bool has_quotes = command.find_first_of("\"'") != command.npos;
  const auto count = [&](char c) { return std::count(command.begin(), command.end(), c); };
  const bool has_lone_brace =
      std::find(words.begin(), words.end(), "{") != words.end() || words.back() == "}";
  return is_number(words[0]) || (words.size() == 1 && !has_quotes && words[0].ends_with("EOF")) ||
         (has_lone_brace && count('{') != count('}') && !contains(command, '*'));
}

std::optional<Death> death_of_command(const NativeRule& rule, const std::string& command) {
  if (is_fragment(command.substr(0, command.size() - (command.ends_with(":*") ? 2 : 0))))
    return Death{"is a fragment of shell syntax, not a command"};
  if (rule.op != Op::allow || !hosts::has_wildcard(rule.patterns.back()) || !contains(command, '>'))
    return std::nullopt;
  const hosts::ShellLine line = hosts::cut_line(hosts::example_of(rule.patterns.back()));
  if (!line.parses || line.redirections.empty() || line.has_substitution) return std::nullopt;
  return Death{"holds a redirection, which is taken off a command before a wildcard rule sees it"};
}

std::string_view top_folder(std::string_view glob) {
  return glob.starts_with('/') ? glob.substr(1, glob.find('/', 1) - 1) : "";
}

bool is_in_project(const Document& document, std::string_view name) {
  return !name.empty() && document.level == hosts::Level::project &&
         ::access(path::join(document.project, name).c_str(), F_OK) == 0;
}

/// `Read(//etc/hosts)` for `Read(/etc/hosts)`.
std::string from_the_root(const NativeRule& rule, std::string_view glob) {
  return concat(rule.tool, "(/", glob, ")");
}

std::optional<Death> death_of_path(const NativeRule& rule, const std::string& glob,
                                   const Document& document) {
  const std::string_view top = top_folder(glob);
  const bool is_system =
      is_one_of(top, {"nix", "var", "dev", "sys", "srv", "run", "boot", "sbin", "snap", "Library", "System",
                      "Applications", "workspace", "workspaces", "cygdrive", "e", "f"});
  if (!is_system || is_in_project(document, top)) return std::nullopt;
  return Death{"has one leading slash, and an absolute path needs two", from_the_root(rule, glob)};
}

/// The lines of code blocks and the code spans in a skill's text.
std::vector<std::string_view> documented_commands(std::string_view body) {
  std::vector<std::string_view> commands;
  bool in_block = false;
  for (const std::string_view whole : split(body, "\r\n")) {
    std::string_view line = trim(whole);
    if (line.starts_with("```") || line.starts_with("~~~")) {
      in_block = !in_block;
    } else if (in_block) {
      line.remove_suffix(line.ends_with('\\'));
      commands.push_back(trim(line.substr(line.starts_with("$ ") ? 2 : 0)));
    } else {
      for (take_until(line, '`'); !line.empty(); take_until(line, '`'))
        commands.push_back(take_until(line, '`'));
    }
  }
  return commands;
}

std::string without_quotes(std::string_view text) {
  return replace_all(replace_all(text, "\"", ""), "'", "");
}

/// Claude Code takes the quotes off a command's first word only.
std::optional<Death> death_by_quoting(const NativeRule& rule, const Document& document) {
  const std::string_view body = std::string_view(document.text).substr(document.front.body);
  hosts::Patterns unquoted;
  for (const std::string& pattern : rule.patterns) unquoted.push_back(without_quotes(pattern));
  const std::string_view start = hosts::literal_start(unquoted.front());
  if (!contains(body, start.substr(0, start.find(' ')))) return std::nullopt;

  std::optional<std::string_view> missed;
  for (const std::string_view command : documented_commands(body)) {
    if (!hosts::covers(unquoted, without_quotes(command))) continue;
    const size_t space = std::min(command.find(' '), command.size());
    const std::string bare_program = concat(without_quotes(command.substr(0, space)), command.substr(space));
    const auto grants = [&](const NativeRule& one) {
      return hosts::covers(one.patterns, command) || hosts::covers(one.patterns, bare_program);
    };
    if (grants(rule)) return std::nullopt;
    if (!missed && std::ranges::none_of(document.rules, grants)) missed = command;
  }
  if (!missed) return std::nullopt;
  Death death{
      concat("misses ", quoted(*missed), ", which its own skill documents, because their quotes differ")};
  const std::vector<hosts::LineWord> words = hosts::words_of(*missed);
  const size_t count = split(unquoted.front()).size();
  if (!hosts::has_wildcard(unquoted.front()) && count <= words.size()) {
    const std::string stem = hosts::join_typed(std::span(words).first(count));
    death.replacement = concat("Bash(", stem, rule.patterns.size() > 1 ? " *)" : ")");
  }
  return death;
}

std::optional<Death> death_of(const NativeRule& rule, const Document& document) {
  const std::string subject = document.is_claude() ? subject_of(document, rule) : "";
  if (!rule.is_live()) {
    // `/tmp/**` is right in a project that has a folder of that name.
    const bool is_project_path = rule.flaw == Flaw::dead && is_one_of(rule.tool, {"Read", "Edit"}) &&
                                 is_in_project(document, top_folder(subject)) &&
                                 rule.replacement == from_the_root(rule, subject);
    return is_project_path ? std::nullopt : std::optional(Death{mask_secrets(rule.cause), rule.replacement});
  }
  if (subject.empty() || rule.conditional) return std::nullopt;
  if (rule.topic == Topic::read || rule.topic == Topic::edit) return death_of_path(rule, subject, document);
  if (rule.topic != Topic::shell) return std::nullopt;
  std::optional<Death> death = death_of_command(rule, subject);
  return death || document.kind != Input::Kind::skill || rule.op != Op::allow
             ? death
             : death_by_quoting(rule, document);
}

/// Whether a live rule beside it already says what the dead one was meant to.
bool is_already_said(const Review& review, const NativeRule& meant) {
  const hosts::RuleSet& rules = review.peers.rules();
  const std::vector<const NativeRule*> covering = rules.covering(meant);
  return std::any_of(covering.begin(), covering.end(), [&](const NativeRule* other) {
    return other->op == meant.op && &review.peers.document_of(*other) == &review.document;
  });
}

/// OpenCode's `write: deny` beside `edit: deny` does nothing, and no harm.
bool restates_edit(const Document& document, const NativeRule& rule) {
  return rule.flaw == Flaw::dead && rule.keyed && rule.topic == Topic::tool &&
         std::any_of(document.rules.begin(), document.rules.end(), [&](const NativeRule& other) {
           return other.tool == "edit" && other.text == rule.text && other.op == rule.op;
         });
}

}  // namespace

bool check_dead_rule(const Review& review, const NativeRule& rule) {
  const Document& document = review.document;
  const std::optional<Death> death = death_of(rule, document);
  if (!death || restates_edit(document, rule)) return !rule.is_live();
  const bool is_malformed = rule.flaw == Flaw::malformed || rule.flaw == Flaw::unknown_tool;
  const bool is_allow = rule.op == Op::allow;
  Finding& finding =
      review.add(is_malformed ? Check::malformed_rule : Check::dead_rule,
                 is_malformed || !is_allow ? Severity::error : Severity::warning, rule,
                 concat("this rule ", death->cause), is_allow ? "It grants nothing." : "It stops nothing.");
  if (death->replacement.empty()) {
    finding.advice += " Correct it or remove it.";
    // A later version may have a tool that we do not know.
    if (is_allow && !is_malformed) finding.fix = Fix::remove;
    return true;
  }
  finding.replacement = death->replacement;
  if (!document.is_claude()) return true;
  const NativeRule meant = hosts::claude::parse_rule(death->replacement, rule.op, document.level);
  if (is_allow && is_already_said(review, meant)) {
    finding.advice += " Remove it: another rule grants what it means to.";
    finding.replacement.clear();
    finding.fix = Fix::remove;
  } else if (!is_allow && meant.is_live() && !meant.conditional) {
    // `Edit(/tmp/**)` may guard a folder of the project that is not there yet, so only its writer can say.
    if (meant.text != from_the_root(rule, subject_of(document, rule))) finding.fix = Fix::replace;
  }
  return true;
}

void check_misplaced_keys(const Review& review) {
  const Document& document = review.document;
  if (!document.is_claude()) return;
  const auto report = [&](Span span, std::string_view key, std::string_view place) {
    const bool restricts = contains(key, "deny") || contains(key, "disallowed") || key == "ask";
    review.add(Check::dead_rule, restricts ? Severity::error : Severity::warning, span, key,
               concat("Claude Code does not read ", quoted(key), " here, so the rules under it do nothing"),
               concat("Put them under `", place, "`."));
  };
  for (const Field& field : document.front.fields) {
    if (document.kind == Input::Kind::skill && is_one_of(field.key, {"allowedTools", "allowed_tools"}))
      report(field.key_span, field.key, "allowed-tools");
  }
  if (document.kind != Input::Kind::settings) return;
  constexpr std::pair<std::string_view, std::string_view> kLists[] = {
      {"allow", "allow"},          {"ask", "ask"},       {"deny", "deny"},   {"allowedTools", "allow"},
      {"disallowedTools", "deny"}, {"allowed", "allow"}, {"denied", "deny"}, {"deniedTools", "deny"}};
  for (const auto& [key, list] : kLists) {
    for (const settings::Node* node : {&document.json[key], &document.json["permissions"][key]}) {
      const bool is_in_place = key == list && node != &document.json[key];
      if (!is_in_place && node->is_array() && !node->children.empty())
        report(node->key_span, key, concat("permissions.", list));
    }
  }
}

}  // namespace ambit::audit
