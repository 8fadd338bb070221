#include "policy/explain.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/excerpt.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"

namespace ambit::policy {
namespace {

constexpr size_t kMostDrawn = 12;
constexpr size_t kMostDescribed = 3;

bool points_at_text(const effects::Call& call, const Reason& reason) {
  const Span span = reason.site.span;
  return call.kind == effects::Call::Kind::shell && span.begin < span.end && span.end <= call.text.size();
}

/// "git-discard", or "deny git push *, policy.yaml:3".
std::string label(const Reason& reason) {
  if (reason.origin.file.empty()) return reason.rule;
  return concat(reason.rule, reason.rule.empty() ? "" : ", ", reason.origin.where());
}

std::string sentence(std::string_view text) {
  return concat(text, text.empty() || contains(".!?", text.back()) ? "" : ".");
}

/// The text made safe for a terminal, with each further line indented.
std::string indented(std::string_view text) {
  std::string result;
  while (!text.empty()) result += concat(result.empty() ? "" : "\n  ", printable(take_until(text, '\n')));
  return result;
}

std::string more(size_t count) {
  return concat("… and ", std::to_string(count), count == 1 ? " more reason" : " more reasons");
}

void write_reason(json::Writer& out, const Reason& reason) {
  const auto optional_field = [&](std::string_view name, std::string_view text) {
    if (!text.empty()) out.field(name, text);
  };
  out.begin_object().field("message", reason.message).field("verdict", name_of(reason.verdict));
  out.field("cause", name_of(reason.cause));
  if (const Span span = reason.site.span; span.begin < span.end) {
    out.key("begin").number(span.begin).key("end").number(span.end);
  }
  optional_field("via", reason.site.via);
  optional_field("hazard", reason.hazard ? reason.hazard->name : "");
  optional_field("rule", reason.rule);
  if (!reason.origin.file.empty())
    out.field("file", reason.origin.file).key("line").number(reason.origin.line);
  optional_field("advice", reason.advice);
  optional_field("suggestion", reason.suggestion);
  out.end_object();
}

}  // namespace

std::string draw(const effects::Call& call, const Decision& decision, const Painter& paint) {
  const std::string_view verdict = name_of(decision.verdict);
  std::string text = concat(paint(style_of(decision.verdict), verdict),
                            pad_right("", 6 - std::min<size_t>(5, verdict.size())), "needs ",
                            decision.analysis.required().digits(), "\n");
  std::string line_above;
  std::set<std::string> offers;
  std::string advice;
  for (const Reason& reason :
       std::span(decision.reasons).first(std::min(kMostDrawn, decision.reasons.size()))) {
    std::string marks;
    if (points_at_text(call, reason)) {
      const Excerpt at = excerpt(call.text, reason.site.span);
      if (at.text != std::exchange(line_above, at.text)) text += concat("  ", at.text, "\n");
      marks = paint(style_of(reason.verdict), at.marks) + " ";
    }
    const std::string tag = label(reason);
    text += concat("  ", marks, indented(reason.message), tag.empty() ? "" : "   ",
                   tag.empty() ? "" : paint(Style::dim, concat("[", printable(tag), "]")), "\n");
    if (!reason.site.via.empty()) text += concat("    in ", printable(reason.site.via), "\n");
    if (!reason.advice.empty() && offers.insert(reason.advice).second)
      advice += concat("  ", indented(reason.advice), "\n");
  }
  if (decision.reasons.size() > kMostDrawn)
    text += concat("  ", more(decision.reasons.size() - kMostDrawn), "\n");
  text += advice;

  // An allow rule is of no use while something else denies the call.
  const bool can_be_allowed = decision.reasons.empty() || decision.reasons[0].cause > Cause::policy_error;
  for (const Reason& reason : decision.reasons) {
    if (can_be_allowed && !reason.suggestion.empty() && offers.size() < kMostDrawn &&
        offers.insert(reason.suggestion).second) {
      text += concat("  ", paint(Style::dim, "To allow it from now on: "), reason.suggestion, "\n");
    }
  }
  if (decision.unattended && decision.verdict == Verdict::deny && can_be_allowed) {
    text += "  The policy says `unattended`, so there is nobody to ask.\n";
  }
  for (const Rule& rule : decision.verdict == Verdict::allow ? decision.allowed_by : std::vector<Rule>()) {
    text += concat(
        "  ", paint(Style::dim, printable(concat("[allow ", rule.pattern, ", ", rule.origin.where(), "]"))),
        "\n");
  }
  return text;
}

std::string describe(const effects::Call& call, const Reason& reason) {
  std::string text;
  if (points_at_text(call, reason)) {
    const Span span = reason.site.span;
    const std::string part =
        excerpt(std::string_view(call.text).substr(span.begin, span.end - span.begin), {0, span.end}).text;
    // "`git push` runs `git push`" would say nothing.
    text = reason.message == concat("runs `", part, "`") ? concat("`", part, "` matches a rule")
                                                         : concat("`", part, "` ", reason.message);
  } else {
    const bool is_sentence = reason.cause == Cause::limit || reason.cause == Cause::policy_error;
    text = concat(is_sentence ? "" : "This call ",
                  std::string_view(reason.message).substr(0, reason.message.find('\n')));
  }
  if (!reason.site.via.empty()) text += concat(", in ", reason.site.via);
  if (const std::string tag = label(reason); !tag.empty()) text += concat(" [", tag, "]");
  text = sentence(text);
  if (!reason.advice.empty()) text += concat(" ", sentence(replace_all(reason.advice, "\n", " ")));
  if (!reason.suggestion.empty())
    text += concat(" The user can allow it from now on with: ", reason.suggestion);
  return printable(text);
}

std::string describe(const effects::Call& call, const std::vector<Reason>& reasons) {
  std::vector<std::string> lines;
  std::set<std::string> suggested;
  for (Reason reason : std::span(reasons).first(std::min(kMostDescribed, reasons.size()))) {
    if (reasons[0].cause <= Cause::policy_error || !suggested.insert(reason.suggestion).second)
      reason.suggestion.clear();
    lines.push_back(describe(call, reason));
  }
  if (reasons.size() > kMostDescribed) lines.push_back(more(reasons.size() - kMostDescribed));
  return join(lines, "\n");
}

void write_members(json::Writer& out, const Decision& decision) {
  const effects::Analysis& analysis = decision.analysis;
  out.field("verdict", name_of(decision.verdict)).field("required", analysis.required().digits());
  out.key("effects").begin_array();
  std::set<std::tuple<Scope, Access, std::string_view>> written;
  for (const effects::Effect& effect : analysis.effects) {
    if (!written.emplace(effect.scope, effect.access, effect.target).second) continue;
    out.begin_object().field("scope", name_of(effect.scope)).field("access", name_of(effect.access));
    out.field("target", show_holes(effect.target)).end_object();
  }
  out.end_array().key("reasons").begin_array();
  for (const Reason& reason : decision.reasons) write_reason(out, reason);
  out.end_array();
  if (analysis.syntax_error) out.field("syntax_error", analysis.syntax_error->message);
}

}  // namespace ambit::policy
