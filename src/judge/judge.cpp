#include "judge/judge.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"
#include "base/error.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "judge/prompt.hpp"
#include "policy/decide.hpp"

namespace ambit::judge {
namespace {

using effects::Call;
using policy::AutoList;
using policy::Cause;
using policy::Decision;
using policy::Reason;
using policy::Verdict;

/// Whether no ruling could change the verdict.
bool is_settled(const Call& call, const Decision& decision) {
  if (call.kind == Call::Kind::agent || call.kind == Call::Kind::no_effect) return true;
  return std::any_of(decision.reasons.begin(), decision.reasons.end(), [](const Reason& reason) {
    return reason.cause == Cause::policy_error ||
           (reason.verdict == Verdict::deny && !reason.yields_to_judge);
  });
}

bool is_pure_read(const effects::Analysis& analysis) {
  const auto reads = [](const effects::Effect& effect) { return effect.access == Access::read; };
  return analysis.unknowns.empty() && analysis.dangers.empty() &&
         std::all_of(analysis.effects.begin(), analysis.effects.end(), reads);
}

bool needs_judge(const Decision& decision, const policy::AutoMode& rules) {
  const auto is_open = [](const Reason& reason) {
    return reason.cause == Cause::unknown || reason.cause == Cause::soft_hazard;
  };
  return std::any_of(decision.reasons.begin(), decision.reasons.end(), is_open) ||
         (rules.has_prose_denies() && !is_pure_read(decision.analysis));
}

/// In lower case, with single spaces, and with one at each end.
std::string spaced(std::string_view text) {
  std::string words = " ";
  for (const std::string_view word : split(text, " \t\r\n.,;:!?\"'`")) words += to_lower(word) + " ";
  return words;
}

Reason objection(Verdict verdict, std::string message, const policy::Policy& policy) {
  return {.cause = Cause::judge,
          .verdict = verdict,
          .message = std::move(message),
          .user_set = true,
          .origin = policy.judge.origin,
          .rule = "judge"};
}

}  // namespace

Decision Hearing::decide(policy::Engine& engine, const Call& call) {
  Decision decision = engine.judge(call);
  if (is_settled(call, decision)) return decision;
  const policy::Policy& policy = engine.policy(call.start());
  if (policy.judge.value.command.empty() || !needs_judge(decision, policy.auto_mode)) return decision;
  try {
    hear(call, policy, decision);
  } catch (const Error& error) {
    decision.reasons.push_back(
        objection(Verdict::ask, concat("has no ruling, as the judge ", error.what()), policy));
  }
  policy::conclude(decision, policy);
  return decision;
}

void Hearing::hear(const Call& call, const policy::Policy& policy, Decision& decision) {
  if (read_messages_) messages_ = std::exchange(read_messages_, {})();
  const Ruling& ruling =
      ruling_on(write_prompt({call, arguments_, decision, policy.auto_mode, messages_}), policy.judge.value);
  const std::string because = ruling.reason.empty() ? "" : ": " + ruling.reason;
  if (ruling.verdict != Verdict::allow) {
    decision.reasons.push_back(objection(ruling.verdict, concat("is stopped by the judge", because), policy));
    return;
  }
  const size_t cleared = std::erase_if(decision.reasons, [&](const Reason& reason) {
    return reason.yields_to_judge &&
           (reason.cause == Cause::unknown || is_genuine(ruling.quote, policy, reason.origin));
  });
  if (cleared > 0)
    decision.notes.push_back(concat("the judge cleared ", count_of(cleared, "finding"), because));
}

const Ruling& Hearing::ruling_on(const std::string& prompt, const policy::JudgeProgram& program) {
  if (const auto known = rulings_.find(prompt); known != rulings_.end()) return known->second;
  if (!deadline_) deadline_ = now_ms() + program.timeout_ms;
  return rulings_.emplace(prompt, ask(program, prompt, static_cast<int>(*deadline_ - now_ms())))
      .first->second;
}

/// A model may take the call's own text for consent, or make some up. So the words must really be the
/// person's, or those of an exception that may loosen the rule. One word proves nothing.
bool Hearing::is_genuine(std::string_view quote, const policy::Policy& policy,
                         const policy::Origin& rule) const {
  const std::string words = spaced(quote);
  const auto holds_them = [&](std::string_view text) { return contains(spaced(mask_secrets(text)), words); };
  const auto excepts = [&](const policy::AutoEntry& entry) {
    return entry.origin.may_loosen(rule) && holds_them(entry.value);
  };
  const std::vector<policy::AutoEntry> exceptions = policy.auto_mode.prose(AutoList::allow);
  return split(words).size() > 1 && (std::any_of(messages_.begin(), messages_.end(), holds_them) ||
                                     std::any_of(exceptions.begin(), exceptions.end(), excepts));
}

}  // namespace ambit::judge
