#include "policy/suggest.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/holes.hpp"
#include "base/home.hpp"
#include "base/path.hpp"
#include "base/secrets.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "policy/address.hpp"

namespace ambit::policy {
namespace {

using effects::Call;

constexpr size_t kLongestPattern = 200;

std::string with_stars(std::string word) {
  if (!has_hole(word)) return word;
  std::replace(word.begin(), word.end(), kAnyText, kAnyName);
  return show_holes(word);
}

std::string allow(std::string_view kind, const std::string& pattern) {
  // A pattern is no use if it cannot be copied from the screen, or would put a secret into the policy.
  if (pattern.empty() || pattern.starts_with('*') || pattern.size() > kLongestPattern ||
      printable(pattern) != pattern || !find_secrets(pattern).empty()) {
    return "";
  }
  return concat("ambit allow ", kind == "bash" ? "" : concat("--kind ", kind, " "),
                pattern.starts_with('-') ? "-- " : "", shell_quote(pattern));
}

std::string_view kind_of(Subject subject) {
  return subject == Subject::read ? "read" : "edit";
}

/// Double quotes read better inside the single ones that the whole pattern gets.
std::string quote_word(std::string word) {
  if (!word.empty() && std::strpbrk(word.c_str(), " \t\"'\\|&;<>") == nullptr) return word;
  return concat("\"", replace_all(replace_all(word, "\\", "\\\\"), "\"", "\\\""), "\"");
}

}  // namespace

std::optional<Subject> path_subject_of(const effects::Danger& danger) {
  if (!danger.target.starts_with('/') || has_hole(danger.target)) return std::nullopt;
  switch (danger.hazard->group) {
    case catalog::HazardGroup::secrets: return Subject::read;
    case catalog::HazardGroup::lost_work:
    case catalog::HazardGroup::own_limits: return Subject::edit;
    default: return std::nullopt;
  }
}

std::string shown_words(const effects::Step& step) {
  constexpr size_t kLongestShown = 120;
  std::string text;
  for (const std::string& word : step.words) {
    if (text.size() + word.size() > kLongestShown) return text + " …";
    text += concat(text.empty() ? "" : " ", show_holes(word));
  }
  return text;
}

std::string Suggester::shown_path(std::string_view target) const {
  return show_holes(with_tilde(path::relative_to(target, anchors_.project), anchors_.home));
}

std::string Suggester::path_pattern(std::string_view path) const {
  if (contains(path, kAnyText)) return "";
  const std::string shown = shown_path(path);
  // A lone name would match at any depth.
  return contains(shown, '/') || is_one_of(shown, {"~", "."}) ? shown : "./" + shown;
}

/// The step at the site, or the one that runs the script or task in which it stands.
const effects::Step* Suggester::typed_step(const effects::Site& site) const {
  int at = site.step;
  while (at != effects::kNoStep && !analysis_.steps[at].via.empty()) at = analysis_.steps[at].parent;
  return at == effects::kNoStep ? nullptr : &analysis_.steps[at];
}

std::string Suggester::command_pattern(const effects::Step* step) const {
  if (step == nullptr || step->words.empty() || has_hole(step->words[0])) return "";
  std::string pattern =
      quote_word(step->program_file.empty() ? step->words[0] : path_pattern(step->program_file));
  for (const std::string& word : std::span(step->words).subspan(1)) {
    if (pattern.size() + word.size() > kLongestPattern) return "";
    pattern.append(1, ' ').append(quote_word(with_stars(word)));
  }
  return pattern;
}

const std::string& Suggester::for_command(const effects::Site& site) {
  const effects::Step* step = typed_step(site);
  if (std::exchange(last_step_, step) != step) last_command_ = allow("bash", command_pattern(step));
  return last_command_;
}

std::string Suggester::for_danger(const effects::Danger& danger) {
  const std::optional<Subject> subject = path_subject_of(danger);
  const std::string& command = for_command(danger.site);
  std::string suggestion = contains(command, '*') ? "" : command;
  if (suggestion.empty() && subject) suggestion = allow(kind_of(*subject), path_pattern(danger.target));
  return suggestion.empty() ? allow("hazard", std::string(danger.hazard->name)) : suggestion;
}

std::string Suggester::for_effect(const effects::Effect& effect) {
  if (const std::string& command = for_command(effect.site); !command.empty()) return command;
  if (call_.kind == Call::Kind::web_search) return allow("permission_key", "websearch");
  if (call_.kind == Call::Kind::fetch) return allow("fetch", Address::of(call_.text).host);
  if (!effect.target.starts_with('/') || effect.access == Access::execute) return "";
  return allow(effect.access == Access::read ? "read" : "edit", path_pattern(effect.target));
}

std::string Suggester::for_unknown(const effects::Site& site) {
  if (call_.kind == Call::Kind::mcp) return allow("mcp", call_.text);
  if (call_.kind == Call::Kind::other) return allow("permission_key", to_lower(call_.tool));
  return for_command(site);
}

std::string Suggester::for_ask_rule(const Hit& hit, const effects::Site& site) const {
  Rule rule{.kind = hit.rule.kind, .subject = hit.rule.subject, .op = Op::allow, .origin = {Layer::user}};
  if (rule.subject == Subject::command) {
    effects::Step step = analysis_.steps[site.step];
    if (!step.plain_words.empty() && step.plain_is_equivalent) {
      step.words = step.plain_words;
      step.program_file.clear();
    }
    rule.pattern = command_pattern(&step);
  } else if (!hit.path.empty()) {
    rule.pattern = path_pattern(hit.path);
  } else if (call_.kind != Call::Kind::shell) {
    rule.pattern = rule.subject == Subject::tool ? replace_all(call_.text, "__", "_") : call_.text;
  }
  return !rule.pattern.empty() && is_exception_to(rule, hit.rule, anchors_) ? allow(rule.kind, rule.pattern)
                                                                            : "";
}

}  // namespace ambit::policy
