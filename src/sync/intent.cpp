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

bool is_usable_allow(const Demand& demand) {
  return demand.is_allow() && demand.unfit.empty();
}

bool is_ask(const Demand& demand) {
  return demand.rule.op == Op::ask && !demand.rule.fallback;
}

/// Of the chosen demands: an allow by its patterns, and any other by its reach.
hosts::TopicIndex index_of(std::span<const Demand> demands, bool (*is_chosen)(const Demand&)) {
  std::vector<hosts::TopicIndex::Entry> entries;
  for (size_t id = 0; id < demands.size(); ++id) {
    const Demand& demand = demands[id];
    if (!is_chosen(demand)) continue;
    for (const std::string& pattern : demand.is_allow() ? demand.rule.patterns : demand.reach)
      entries.push_back({demand.rule.topic, pattern, id});
  }
  return hosts::TopicIndex(entries);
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
  allows_ = index_of(demands_, is_usable_allow);
  find_exceptions();
  rank_exceptions();
  add_precautions(policy, demands_);
  rank_cleared_hazards();
}

std::vector<hosts::PatternIndex::Id> Intent::allows_near(const Demand& restriction) const {
  Patterns patterns = restriction.rule.patterns;
  if (restriction.reach != patterns)
    patterns.insert(patterns.end(), restriction.reach.begin(), restriction.reach.end());
  std::vector<hosts::PatternIndex::Id> found = allows_[restriction.rule.topic].may_meet(patterns);
  if (restriction.rule.topic != Topic::read) return found;
  // In Claude Code, leave to edit a file is leave to read it.
  std::vector<hosts::PatternIndex::Id> with_edits;
  std::ranges::merge(found, allows_[Topic::edit].may_meet(restriction.reach), std::back_inserter(with_edits));
  return with_edits;
}

bool Intent::goes_to(const policy::Rule& rule, std::string_view target) const {
  return kinds_.find(rule.kind)->second.goes_to(target);
}

void Intent::find_exceptions() {
  const hosts::TopicIndex asks = index_of(demands_, is_ask);
  for (size_t id = 0; id < demands_.size(); ++id) {
    const Demand& allow = demands_[id];
    if (!is_usable_allow(allow) || allow.rule.fallback || allow.rule.patterns.empty()) continue;
    for (const size_t position : asks[allow.rule.topic].may_cover(allow.rule.patterns[0])) {
      Demand& ask = demands_[position];
      if (hosts::covers(ask.reach, allow.rule.patterns[0]) &&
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
    if (!is_ask(ask)) continue;
    for (const size_t id : allows_near(ask)) {
      if (is_exception[id] && !ask.has_exception(id) &&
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
  const hosts::TopicIndex restrictions =
      index_of(demands_, [](const Demand& demand) { return demand.is_restriction(); });
  for (size_t id = 0; id < demands_.size(); ++id) {
    hosts::PortableRule& allow = demands_[id].rule;
    const bool is_exact = allow.patterns.size() == 1 && !hosts::has_wildcard(allow.patterns[0]);
    if (!is_usable_allow(demands_[id]) || allow.topic != Topic::shell || !is_exact) continue;
    // The rules' demands come before the hazards'.
    for (const size_t position : restrictions[Topic::shell].may_cover(allow.patterns[0])) {
      const Demand& demand = demands_[position];
      if (!hosts::covers(demand.rule.patterns, allow.patterns[0])) continue;
      if (demand.basis == Demand::Basis::hazard) {
        allow.tier = kClearedHazardTier;
      } else if (!demand.has_exception(id)) {
        break;
      }
    }
  }
}

}  // namespace ambit::sync
