#include "replay/suggest.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "audit/objection.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"
#include "hosts/transcript/conversation.hpp"
#include "policy/decide.hpp"
#include "policy/matcher.hpp"
#include "replay/cover.hpp"
#include "replay/proposals.hpp"
#include "replay/rows.hpp"
#include "sync/beneath.hpp"

namespace ambit::replay {
namespace {

using Case = Evidence::Case;
using policy::Decision;
using policy::Reason;

constexpr size_t kMostRules = 10;
/// A rule for what happened once is only clutter.
constexpr size_t kLeastSaved = 2;
constexpr size_t kMostCandidates = 400;
constexpr size_t kMostExamples = 3;
constexpr size_t kMostReasons = 63;

bool could_be_cleared(const Decision& decision) {
  const auto is_mild = [](const Reason& reason) {
    return reason.cause == policy::Cause::beyond_mode || reason.cause == policy::Cause::unknown;
  };
  return !decision.reasons.empty() && decision.reasons.size() <= kMostReasons &&
         std::ranges::all_of(decision.reasons, is_mild);
}

/// The form in which the audit takes a rule.
std::string as_claude_rule(const policy::Rule& rule) {
  const std::string path = concat(rule.pattern.starts_with('/') ? "/" : "", rule.pattern);
  switch (rule.subject) {
    case policy::Subject::read: return concat("Read(", path, ")");
    case policy::Subject::edit: return concat("Edit(", path, ")");
    case policy::Subject::fetch: return concat("WebFetch(domain:", rule.pattern, ")");
    case policy::Subject::mcp: return concat("mcp__", rule.pattern);
    default: return concat("Bash(", rule.pattern, ")");
  }
}

struct Candidate {
  Proposal proposal;
  size_t weight = 0;  ///< The prompts of the calls that proposed it.
  size_t proposers = 0;
  std::vector<size_t> matches;
  bool is_vetoed = false;
};

class Search {
 public:
  Search(const Evidence& evidence, policy::Engine& engine) : engine_(engine) {
    for (const auto& [key, entry] : evidence.cases()) cases_.push_back(&entry);
    needs_.resize(cases_.size());
  }

  Suggestions run() {
    gather_candidates();
    match_candidates();
    std::vector<Clearings> clearings;
    clearings.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) clearings.push_back(clearings_of(candidate));

    const Cover cover = choose_cover(needs_, clearings, kMostRules, kLeastSaved);
    Suggestions found{.saves = cover.saves};
    for (const Choice& choice : cover.choices) {
      const Proposal& proposal = candidates_[choice.rule].proposal;
      found.rules.push_back(
          {proposal.rule, choice.saves, choice.saves_with_others, examples_of(choice), proposal.admits()});
      for (const size_t index : choice.needs) found.needs_sync |= cases_[index]->needs_sync;
    }
    return found;
  }

 private:
  const effects::World& world_of(const Case& entry) { return engine_.world(entry.call.start()); }

  void gather_candidates() {
    std::map<std::string, Candidate> by_rule;
    for (size_t index = 0; index < cases_.size(); ++index) {
      const Case& entry = *cases_[index];
      if (entry.prompts == 0 || entry.is_refused) continue;
      const Decision decision = engine_.judge(entry.call);
      if (!could_be_cleared(decision)) continue;
      needs_[index] = {entry.prompts, (uint64_t{1} << decision.reasons.size()) - 1};
      std::set<std::string> proposed;
      for (const Reason& reason : decision.reasons) {
        for (Proposal& proposal : proposals_for(reason, entry.call, decision.analysis, world_of(entry))) {
          const std::string key = concat(proposal.rule.kind, " ", proposal.rule.pattern);
          if (!proposed.insert(key).second) continue;
          Candidate& candidate = by_rule.try_emplace(key, Candidate{std::move(proposal)}).first->second;
          candidate.weight += entry.prompts;
          ++candidate.proposers;
        }
      }
    }
    for (auto& [key, candidate] : by_rule) {
      if (candidate.weight >= kLeastSaved) candidates_.push_back(std::move(candidate));
    }
    std::ranges::stable_sort(candidates_, std::greater(), &Candidate::weight);
    candidates_.resize(std::min(candidates_.size(), kMostCandidates));
    std::erase_if(candidates_, [&](const Candidate& candidate) { return is_unsafe(candidate.proposal); });
    // The narrowest first, since those win a tie.
    std::ranges::stable_sort(candidates_, std::less(), [](const Candidate& candidate) {
      return std::pair(candidate.proposal.reach, -std::ssize(candidate.proposal.rule.pattern));
    });
  }

  /// Whether the audit would flag the rule, or it would admit a hazard that the history happens not to hold.
  bool is_unsafe(const Proposal& proposal) {
    const policy::Rule& rule = proposal.rule;
    if (audit::objection_to_rule(as_claude_rule(rule))) return true;
    if (rule.subject != policy::Subject::command) return false;
    if (proposal.reach == Proposal::Reach::exact)
      return !hazards_.probe().analyse(rule.pattern).dangers.empty();
    // Any command that reads a file could be given a secret one. The hook still asks about that.
    return !std::ranges::all_of(hazards_.beneath(replace_all(rule.pattern, "*", any_text())),
                                &sync::HazardousCommand::depends_on_operand);
  }

  /// Finds the calls that each candidate bears on, and rules out those that bear on a refusal or a hazard.
  void match_candidates() {
    if (candidates_.empty()) return;
    std::vector<policy::Rule> rules;
    for (const Candidate& candidate : candidates_) {
      rules.push_back(candidate.proposal.rule);
      rules.back().origin.line = static_cast<uint32_t>(rules.size() - 1);
    }
    const policy::RuleTable table(rules);
    for (size_t index = 0; index < cases_.size(); ++index) match(table, index);
    for (Candidate& candidate : candidates_) {
      // A rule for a whole program is narrow only if the program was never seen to have subcommands.
      const bool is_for_program = candidate.proposal.reach == Proposal::Reach::program;
      candidate.is_vetoed |= is_for_program && candidate.matches.size() > candidate.proposers;
    }
  }

  void match(const policy::RuleTable& table, size_t index) {
    const Case& entry = *cases_[index];
    const effects::Analysis analysis = engine_.judge(entry.call).analysis;
    policy::Matcher matcher(table, world_of(entry));
    const auto note = [&](const policy::Hits& hits, bool is_hazardous) {
      for (const policy::Hit& hit : hits) {
        Candidate& candidate = candidates_[hit.rule.origin.line];
        if (candidate.matches.empty() || candidate.matches.back() != index)
          candidate.matches.push_back(index);
        candidate.is_vetoed |= entry.is_refused || is_hazardous;
      }
    };
    std::set<int> hazardous_steps;
    for (const effects::Danger& danger : analysis.dangers) {
      for (int at = danger.site.step; at != effects::kNoStep; at = analysis.steps[at].parent)
        hazardous_steps.insert(at);
    }
    for (int at = 0; at < std::ssize(analysis.steps); ++at) {
      note(matcher.for_step(analysis.steps, at, entry.call.text), hazardous_steps.contains(at));
    }
    for (const effects::Effect& effect : analysis.effects) {
      const auto is_here = [&](const effects::Danger& danger) {
        return danger.site.step == effect.site.step;
      };
      note(matcher.for_effect(effect, entry.call), std::ranges::any_of(analysis.dangers, is_here));
    }
    note(matcher.for_call(entry.call), false);
  }

  Clearings clearings_of(const Candidate& candidate) {
    Clearings clearings;
    if (candidate.is_vetoed) return clearings;
    std::map<std::string, policy::Policy> by_project;
    for (const size_t index : candidate.matches) {
      if (needs_[index].prompts == 0) continue;
      const effects::Call& call = cases_[index]->call;
      Decision before = engine_.judge(call);
      // Files may change while we work.
      if (!could_be_cleared(before)) continue;
      const effects::World& world = world_of(*cases_[index]);
      const auto [policy, is_new] = by_project.try_emplace(world.project);
      if (is_new) policy->second = with_rule(engine_.policy(call.start()), candidate.proposal.rule);
      const Decision after = policy::decide(call, std::move(before.analysis), policy->second, world);

      uint64_t cleared = 0;
      for (size_t i = 0; i < before.reasons.size(); ++i) {
        const auto is_same = [&](const Reason& reason) {
          return reason.site.span == before.reasons[i].site.span &&
                 reason.message == before.reasons[i].message;
        };
        if (std::ranges::none_of(after.reasons, is_same)) cleared |= uint64_t{1} << i;
      }
      if (cleared != 0) clearings.push_back({index, cleared});
    }
    return clearings;
  }

  static policy::Policy with_rule(policy::Policy policy, const policy::Rule& rule) {
    std::vector<policy::Rule> rules = policy.rules.with_fallbacks();
    rules.push_back(rule);
    policy.rules = policy::RuleTable(rules);
    return policy;
  }

  /// The most frequent, and of those the shortest.
  std::vector<std::string> examples_of(const Choice& choice) const {
    std::set<std::tuple<int64_t, size_t, std::string>> ranked;
    for (const size_t index : choice.needs) {
      const std::string text = shown_text(cases_[index]->call);
      ranked.emplace(-static_cast<int64_t>(cases_[index]->prompts), text.size(), text);
    }
    std::vector<std::string> examples;
    for (const auto& [prompts, size, text] : ranked) {
      if (examples.size() < kMostExamples && std::ranges::count(examples, text) == 0)
        examples.push_back(text);
    }
    return examples;
  }

  policy::Engine& engine_;
  sync::HazardFinder hazards_;
  std::vector<const Case*> cases_;
  std::vector<Need> needs_;  ///< One for each case.
  std::vector<Candidate> candidates_;
};

}  // namespace

void Evidence::add(const Judgement& judgement) {
  const Prompting& prompting = judgement.prompting;
  const bool is_refused = judgement.past->outcome == hosts::Outcome::refused || prompting.is_restricted;
  const bool could_be_spared =
      prompting.with_ambit && !prompting.is_fixed && could_be_cleared(judgement.decision);
  if (!is_refused && !could_be_spared && judgement.decision.analysis.dangers.empty()) return;

  const auto [entry, is_new] =
      cases_.try_emplace(hosts::fingerprint(*judgement.call, judgement.decision.reasons.size()));
  Case& found = entry->second;
  if (is_new) found.call = *judgement.call;
  found.prompts += could_be_spared;
  found.is_refused |= is_refused;
  found.needs_sync |= prompting.without_ambit && !judgement.past->host->abilities.allow;
}

Suggestions suggest(const Evidence& evidence, policy::Engine& engine) {
  return Search(evidence, engine).run();
}

}  // namespace ambit::replay
