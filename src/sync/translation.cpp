#include "sync/translation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sync/suspects.hpp"

namespace ambit::sync {

Translation::Translation(const Intent& intent, const Target& target, const hosts::RuleSet& own,
                         std::span<const NativeRule> own_in_file)
    : intent_(intent),
      demands_(intent.demands()),
      target_(target),
      own_(own),
      keys_(target, own, own_in_file),
      placements_(demands_.size()) {
  const auto for_each = [&](auto is_chosen, void (Translation::*place)(size_t)) {
    for (size_t id = 0; id < demands_.size(); ++id) {
      if (is_chosen(demands_[id])) (this->*place)(id);
    }
  };
  for_each([&](const Demand& one) { return one.is_allow() && is_meant_for_target(one); },
           &Translation::place_allow);
  for_each(
      [&](const Demand& one) { return !one.is_allow() && one.rule.fallback && is_meant_for_target(one); },
      &Translation::place_default);
  // Whether an ask may be written depends on what is left of its exceptions.
  for (const bool has_exceptions : {false, true}) {
    for_each(
        [&](const Demand& one) { return one.is_restriction() && one.exceptions.empty() != has_exceptions; },
        &Translation::place_restriction);
  }
}

bool Translation::is_meant_for_target(const Demand& demand) const {
  if (demand.is_precaution()) return true;
  return intent_.goes_to(*demand.source, target_.language->name) &&
         (!target_.only_project_rules || demand.source->origin.layer == policy::Layer::project);
}

bool Translation::is_called_for(const Demand& demand) const {
  if (!demand.is_precaution()) return true;
  return !has_hook() && std::any_of(demand.causes.begin(), demand.causes.end(),
                                    [&](size_t allow) { return !placements_[allow].entries.empty(); });
}

hosts::NativeVerdict Translation::own_verdict(Topic topic, std::string_view text) const {
  return target_.language->judge(own_, hosts::Request::of(topic, text));
}

std::string Translation::why_unspoken(const Demand& demand, bool has_any_entries) const {
  if (demand.rule.topic == Topic::shell && !demand.rule.fallback) return std::string(target_.writing().limit);
  if (demand.rule.fallback) return concat(title(), " has no such default");
  return concat(title(), has_any_entries ? " cannot match just this" : " has no such rule");
}

void Translation::fall_short(size_t demand, Fate fate, std::string why, std::string example) {
  Outcome& outcome = placements_[demand].outcome;
  if (fate <= outcome.fate) return;
  if (example.empty()) example = demands_[demand].example;
  outcome = {nullptr, fate, std::move(why), std::move(example)};
}

void Translation::undone_by(size_t demand, const NativeRule& allow, std::string example) {
  placements_[demand].outcome = {nullptr, Fate::dropped,
                                 concat("your own entry `", allow.text, "` allows it"), std::move(example)};
}

void Translation::place_allow(size_t id) {
  const Demand& demand = demands_[id];
  const hosts::Writing& writing = target_.writing();
  if (demand.source->subject == policy::Subject::hazard) return;
  if (!demand.unfit.empty()) return fall_short(id, Fate::dropped, demand.unfit);
  if (!writing.cost_of_allow.empty() && !target_.accepts_cost_of_allow && demand.rule.topic == Topic::shell) {
    return fall_short(id, Fate::dropped, concat(writing.cost_of_allow, "; --lift-sandbox writes it"));
  }
  hosts::PortableRule rule = demand.rule;
  if (!has_hook()) rule.patterns = demand.without_hook;
  Entries& entries = placements_[id].entries;
  Entries spelled = rule.patterns.empty() ? Entries() : writing.spell(rule);
  const NativeRule* stricter = nullptr;
  for (NativeRule& entry : spelled) {
    if (!entry.is_live() || entry.patterns.empty() || !entry.exact || entry.topic != rule.topic) continue;
    if (!hosts::covers(rule.patterns, entry.patterns)) continue;
    if (const NativeRule* holder = keys_.holder_of(entry); holder && holder->op != Op::allow) {
      stricter = holder;
    } else {
      add_unless_covered(entries, std::move(entry));
    }
  }
  const Fate fate = entries.empty() ? Fate::dropped : Fate::narrowed;
  if (stricter) fall_short(id, fate, concat("your own entry `", stricter->text, "` is stricter"));
  if (!has_hook() && !demand.why_withheld.empty()) {
    fall_short(id, fate, demand.why_withheld, demand.withheld_example);
  }
  if (const std::string* lost = first_uncovered(entries, rule.patterns)) {
    fall_short(id, fate, why_unspoken(demand, !spelled.empty()), example_with(*lost));
  }
}

void Translation::place_default(size_t id) {
  const Demand& demand = demands_[id];
  if (!demand.unfit.empty()) return fall_short(id, Fate::dropped, demand.unfit);
  hosts::PortableRule rule = demand.rule;
  // The hook denies only what it does not understand.
  if (has_hook() && rule.topic == Topic::shell) rule.op = Op::ask;
  const hosts::NativeVerdict own = own_verdict(rule.topic, demand.example);
  if (own.rule && own.op >= rule.op) return;
  Entries& entries = placements_[id].entries;
  for (NativeRule& entry : target_.writing().spell(rule)) {
    for (NativeRule& free : keys_.under_free_key(std::move(entry))) entries.push_back(std::move(free));
  }
  if (entries.empty() && own.op < rule.op) fall_short(id, Fate::dropped, why_unspoken(demand, false));
}

void Translation::remove_entries(size_t allow, const std::function<bool(const NativeRule&)>& chosen,
                                 const std::string& why, const std::string& example) {
  Entries& entries = placements_[allow].entries;
  if (std::erase_if(entries, chosen) == 0) return;
  fall_short(allow, entries.empty() ? Fate::dropped : Fate::narrowed, why, example);
}

bool Translation::withdraw(const std::string& identity, const std::string& why, const std::string& example) {
  bool is_found = false;
  const auto is_it = [&](const NativeRule& entry) {
    return identity.ends_with(entry.text) && entry.identity() == identity;
  };
  for (size_t id = 0; id < demands_.size(); ++id) {
    const Entries& entries = placements_[id].entries;
    if (!demands_[id].is_allow() || std::none_of(entries.begin(), entries.end(), is_it)) continue;
    remove_entries(id, is_it, why, example);
    is_found = true;
  }
  return is_found;
}

std::span<const NativeRule> Translation::entries_of(size_t demand) const {
  return is_called_for(demands_[demand]) ? std::span(placements_[demand].entries)
                                         : std::span<const NativeRule>();
}

}  // namespace ambit::sync
