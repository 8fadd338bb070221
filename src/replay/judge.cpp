#include "replay/judge.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "hosts/hook/answer.hpp"

namespace ambit::replay {
namespace {

using effects::Call;
using hosts::Answer;
using hosts::NativeVerdict;
using policy::Decision;
using policy::Op;
using policy::Verdict;

constexpr size_t kMostRuleSets = 64;

std::pair<const Call*, Decision> strictest(policy::Engine& engine, const std::vector<Call>& calls) {
  std::pair found{calls.data(), engine.judge(calls[0])};
  for (const Call& call : std::span(calls).subspan(1)) {
    Decision decision = engine.judge(call);
    if (decision.verdict > found.second.verdict) found = {&call, std::move(decision)};
  }
  return found;
}

}  // namespace

std::string_view Judgement::agent() const {
  return past->host == nullptr ? "commands" : past->host->name;
}

bool Judgement::is_risky() const {
  return std::ranges::any_of(decision.reasons, [](const policy::Reason& reason) {
    return reason.hazard != nullptr || reason.cause == policy::Cause::deny_rule;
  });
}

policy::Engine& Judge::engine(const hosts::Host* host, bool against) {
  const std::pair key{host != nullptr && host->reads_by_shell, against};
  if (const auto found = engines_.find(key); found != engines_.end()) return found->second;
  policy::Options options = request_.policy;
  if (against) options.policy_folder = request_.against;
  options.reads_by_shell = key.first;
  options.writes_cache = false;
  return engines_.try_emplace(key, machine_, request_.environment, options).first->second;
}

Judgement Judge::operator()(const hosts::PastCall& past) {
  machine_.forget_if_large();
  if (native_rules_.size() > kMostRuleSets) native_rules_.clear();

  auto [call, decision] = strictest(engine(past.host), past.calls);
  Judgement judgement{&past, call, std::move(decision)};
  if (!request_.against.empty()) judgement.against = strictest(engine(past.host, true), past.calls).second;
  const std::string& start = call->start();
  const std::string& project = engine(past.host).world(start).project;
  judgement.project = project.empty() ? start : project;
  judgement.folder_is_gone = machine_.type(start) == machine::FileType::missing;
  judgement.prompting = prompting(judgement);
  return judgement;
}

Prompting Judge::prompting(const Judgement& judgement) {
  const hosts::PastCall& past = *judgement.past;
  const Decision& decision = judgement.decision;
  if (past.host == nullptr)
    return {.with_ambit = decision.verdict == Verdict::ask || decision.verdict == Verdict::unknown};

  const hosts::RuleLanguage* language = hosts::find_rule_language(past.host->name);
  const bool has_effect =
      judgement.call->kind != Call::Kind::no_effect && judgement.call->kind != Call::Kind::agent;
  NativeVerdict native{Op::allow};
  if (language != nullptr && has_effect)
    native = native_verdict(*language, *judgement.call, judgement.project);
  const bool is_allowed_by_rule = native.op == Op::allow && native.rule != nullptr;
  const bool host_asks = past.host_asks && !is_allowed_by_rule;

  Prompting found{.is_compared = true};
  found.is_restricted = native.op != Op::allow && native.rule != nullptr && !native.rule->fallback &&
                        !native.rule->is_blanket();
  if (native.op == Op::deny) return found;
  found.without_ambit = native.op == Op::ask || host_asks;
  // A hook's allow loses to every ask rule. Where it can only answer a prompt, it leaves the host's own.
  const hosts::Abilities abilities = past.host->abilities;
  const bool outlasts_allow =
      abilities.ask ? native.rule != nullptr : abilities.allow && native.rule == nullptr;
  found.is_fixed = found.is_restricted || host_asks || (native.op == Op::ask && outlasts_allow);

  const hosts::HookRequest request{.keep_prompt = host_asks};
  switch (position_on(decision, request, abilities, [&] { return is_allowed_by_rule; }).answer) {
    case Answer::allow: found.with_ambit = found.is_fixed; break;
    case Answer::nothing: found.with_ambit = found.without_ambit; break;
    case Answer::ask: found.with_ambit = true; break;
    case Answer::deny: break;
  }
  return found;
}

NativeVerdict Judge::native_verdict(const hosts::RuleLanguage& language, const Call& call,
                                    std::string_view project) {
  const std::vector<hosts::Request> requests = hosts::Request::of(call, request_.environment.home);
  const auto verdict_in = [&](std::string_view folder) {
    const hosts::RuleSet& rules = native_rules(language, folder);
    NativeVerdict verdict{Op::allow};
    for (const hosts::Request& request : requests) verdict = verdict | language.judge(rules, request);
    return verdict;
  };
  // An agent that is started beneath the project's top may have settings there.
  const NativeVerdict verdict = verdict_in(project);
  const std::string& start = call.start();
  return verdict.rule == nullptr && start != project ? verdict_in(start) : verdict;
}

const hosts::RuleSet& Judge::native_rules(const hosts::RuleLanguage& language, std::string_view project) {
  const auto [entry, is_new] = native_rules_.try_emplace(concat(language.name, project));
  if (is_new) {
    hosts::Places places = request_.places;
    places.project = project;
    entry->second = language.in_force(places);
  }
  return entry->second;
}

}  // namespace ambit::replay
