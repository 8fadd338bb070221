#include "sync/intent.hpp"

#include <algorithm>

#include "sync/precautions.hpp"

namespace ambit::sync {
namespace {

bool allows_outside_project(const Demand& demand) {
  if (!demand.is_allow()) return false;
  const bool is_path = demand.rule.topic == Topic::read || demand.rule.topic == Topic::edit;
  return (is_path && !demand.rule.glob.starts_with('.')) ||
         demand.source->subject == policy::Subject::external_directory;
}

}  // namespace

Intent::Intent(const policy::Policy& policy, std::string_view home) : rules_(policy.rules.fallbacks()) {
  for (policy::Rule& rule : policy.rules.all()) rules_.push_back(std::move(rule));
  for (const policy::Rule& rule : rules_) {
    const auto [kind, is_new] = kinds_.try_emplace(rule.kind);
    if (is_new) kind->second = policy.find_kind(rule.kind).value_or(policy::Kind());
    for (Demand& demand : demands_of(rule, kind->second, home)) {
      if (demand.is_restriction()) demand.rule.tier = rule.op == Op::deny ? kDenyTier : 1;
      demands_.push_back(std::move(demand));
    }
  }
  // Hosts ask about files outside the project by themselves.
  if (std::none_of(demands_.begin(), demands_.end(), allows_outside_project)) {
    std::erase_if(demands_, [](const Demand& demand) { return demand.basis != Demand::Basis::rule; });
  }
  index_allows();
  find_exceptions();
  rank_exceptions();
  add_precautions(policy, demands_);
  rank_cleared_hazards();
}

std::vector<size_t> Intent::allows_near(const Demand& restriction) const {
  std::vector<size_t> found;
  const auto search = [&](Topic topic, const Patterns& patterns) {
    for (const std::string& pattern : patterns) {
      for (const size_t id : allows_[static_cast<size_t>(topic)].may_meet(pattern)) found.push_back(id);
    }
  };
  search(restriction.rule.topic, restriction.rule.patterns);
  if (restriction.reach != restriction.rule.patterns) search(restriction.rule.topic, restriction.reach);
  // In Claude Code, leave to edit a file is leave to read it.
  if (restriction.rule.topic == Topic::read) search(Topic::edit, restriction.reach);
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

bool Intent::goes_to(const policy::Rule& rule, std::string_view target) const {
  return kinds_.find(rule.kind)->second.goes_to(target);
}

void Intent::index_allows() {
  std::array<std::vector<std::pair<std::string_view, hosts::PatternIndex::Id>>, hosts::kTopicCount> patterns;
  for (size_t id = 0; id < demands_.size(); ++id) {
    if (!demands_[id].is_allow() || !demands_[id].unfit.empty()) continue;
    for (const std::string& pattern : demands_[id].rule.patterns) {
      patterns[static_cast<size_t>(demands_[id].rule.topic)].emplace_back(pattern, id);
    }
  }
  for (size_t topic = 0; topic < hosts::kTopicCount; ++topic)
    allows_[topic] = hosts::PatternIndex(patterns[topic]);
}

void Intent::find_exceptions() {
  for (Demand& ask : demands_) {
    if (ask.rule.op != Op::ask || ask.rule.fallback) continue;
    for (const size_t id : allows_near(ask)) {
      const Demand& allow = demands_[id];
      if (!allow.rule.fallback && hosts::covers(ask.reach, allow.rule.patterns[0]) &&
          policy::is_exception_to(*allow.source, *ask.source)) {
        ask.exceptions.push_back(id);
      }
    }
  }
}

/// An exception must beat its asks, and lose to every other ask. Where the two conflict, the ask wins.
void Intent::rank_exceptions() {
  constexpr int kDeepestNesting = 8;
  std::vector<bool> is_exception(demands_.size());
  for (const Demand& ask : demands_) {
    for (const size_t id : ask.exceptions) is_exception[id] = true;
  }
  if (std::count(is_exception.begin(), is_exception.end(), true) == 0) return;
  std::vector<std::pair<Demand*, const Demand*>> rivals;
  for (Demand& ask : demands_) {
    if (ask.rule.op != Op::ask || ask.rule.fallback) continue;
    for (const size_t id : allows_near(ask)) {
      if (is_exception[id] && !std::binary_search(ask.exceptions.begin(), ask.exceptions.end(), id) &&
          hosts::common_part(ask.reach, demands_[id].rule.patterns)) {
        rivals.emplace_back(&ask, &demands_[id]);
      }
    }
  }
  const auto lift = [](Demand& upper, const Demand& lower) {
    upper.rule.tier = std::max(upper.rule.tier, lower.rule.tier + 1);
  };
  for (int round = 0; round < kDeepestNesting; ++round) {
    for (const Demand& ask : demands_) {
      for (const size_t id : ask.exceptions) lift(demands_[id], ask);
    }
    for (const auto& [ask, allow] : rivals) lift(*ask, *allow);
  }
}

/// An allow for one exact command clears its hazards, unless a rule restricts that command.
void Intent::rank_cleared_hazards() {
  std::vector<bool> is_restricted(demands_.size());
  for (const Demand& demand : demands_) {
    if (!demand.is_restriction() || demand.rule.topic != Topic::shell) continue;
    for (const size_t id : allows_near(demand)) {
      hosts::PortableRule& allow = demands_[id].rule;
      const bool is_exact = allow.patterns.size() == 1 && !hosts::has_wildcard(allow.patterns[0]);
      if (!is_exact || !hosts::covers(demand.rule.patterns, allow.patterns[0])) continue;
      // The rules' demands come before the hazards'.
      if (demand.basis == Demand::Basis::hazard) {
        if (!is_restricted[id]) allow.tier = kClearedHazardTier;
      } else if (!std::binary_search(demand.exceptions.begin(), demand.exceptions.end(), id)) {
        is_restricted[id] = true;
      }
    }
  }
}

}  // namespace ambit::sync
