#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/text.hpp"
#include "sync/translation.hpp"

// What a translation comes to: the entries to write, and what to tell the user.

namespace ambit::sync {

constexpr std::string_view kUnmatchedCommand = "program-that-no-rule-names";

/// The default and the guard, which no rule asks for but the promise does.
Entries Translation::additions() const {
  bool has_rules = false;
  bool has_default = false;
  bool has_late_allows = false;
  Op strictest = Op::allow;
  Op loosest = Op::deny;
  Op unmatched = Op::allow;
  for (size_t id = 0; id < demands_.size(); ++id) {
    const Demand& demand = demands_[id];
    if (demand.rule.topic != Topic::shell || demand.is_precaution() || !is_meant_for_target(demand)) continue;
    has_rules = true;
    for (const NativeRule& entry : placements_[id].entries) {
      has_default |= demand.rule.fallback;
      has_late_allows |= demand.is_allow() && demand.rule.tier > 0;
      (demand.rule.fallback ? unmatched : strictest) =
          std::max(demand.rule.fallback ? unmatched : strictest, entry.op);
      loosest = std::min(loosest, entry.op);
    }
  }
  Entries entries;
  const hosts::Writing& writing = target_.writing();
  const hosts::NativeVerdict own = own_verdict(Topic::shell, kUnmatchedCommand);
  if (has_rules && !has_default && own.op == Op::allow && !own.rule) {
    entries = writing.spell({.op = Op::ask, .patterns = {any_text()}, .fallback = true});
  }
  std::optional<NativeRule> guard =
      writing.guard && !has_hook() ? writing.guard(strictest, loosest) : std::nullopt;
  if (!guard) return entries;
  if (writing.has_exceptions) {
    // Above the user's own rules, it would turn their denies into asks.
    const bool is_alone = own_.meeting(Topic::shell, guard->patterns).empty();
    guard->priority = has_late_allows && is_alone ? kGuardTier : 0;
    guard->op = std::max({guard->op, unmatched, own.op});
  }
  const NativeRule* holder = keys_.holder_of(*guard);
  if (holder && holder->op != guard->op) return entries;
  for (NativeRule& free : keys_.under_free_key(*guard))
    entries.emplace_back(std::move(free)).reason = guard->reason;
  return entries;
}

Entries Translation::wanted() const {
  std::vector<std::pair<int, const NativeRule*>> ranked;
  for (size_t id = 0; id < demands_.size(); ++id) {
    for (const NativeRule& entry : entries_of(id)) ranked.emplace_back(demands_[id].rule.tier, &entry);
  }
  const Entries added = additions();
  const bool is_ordered = target_.writing().has_exceptions;
  for (const NativeRule& entry : added) {
    ranked.emplace_back(entry.fallback ? -1 : is_ordered ? entry.priority : kGuardTier, &entry);
  }
  for (const auto& [patterns, entries] : restated_) {
    for (const NativeRule& entry : entries) ranked.emplace_back(kDenyTier, &entry);
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });

  std::unordered_map<std::string, size_t> winners;
  for (size_t i = 0; i < ranked.size(); ++i) {
    const auto [place, is_new] = winners.try_emplace(key_of(*ranked[i].second), i);
    if (is_new) continue;
    const auto strength = [&](size_t at) { return std::pair(ranked[at].second->op, ranked[at].first); };
    ranked[strength(i) > strength(place->second) ? std::exchange(place->second, i) : i].second = nullptr;
  }
  Entries entries;
  entries.reserve(winners.size());
  for (const auto& [tier, entry] : ranked) {
    if (entry) entries.push_back(*entry);
  }
  return entries;
}

std::vector<Outcome> Translation::outcomes() const {
  std::vector<Outcome> all;
  for (size_t id = 0; id < demands_.size(); ++id) {
    if (demands_[id].basis != Demand::Basis::rule || !is_meant_for_target(demands_[id])) continue;
    all.emplace_back(placements_[id].outcome).rule = demands_[id].source;
  }
  return all;
}

std::vector<std::string> Translation::notes() const {
  std::vector<std::string> notes;
  bool has_entries = false;
  bool has_open_allows = false;
  for (size_t id = 0; id < demands_.size(); ++id) {
    for (const NativeRule& entry : entries_of(id)) {
      has_entries = true;
      has_open_allows |= entry.op == Op::allow && entry.topic == Topic::shell && is_open(entry);
    }
  }
  for (const NativeRule& entry : additions()) {
    notes.push_back(
        entry.fallback
            ? concat(title(), " runs what no rule matches, so its default is set to ask.")
            : concat(entry.reason, ", so `", entry.text, "` ", entry.op == Op::ask ? "asks." : "is denied."));
  }
  const hosts::NativeVerdict own = own_verdict(Topic::shell, kUnmatchedCommand);
  if (has_entries && own.rule && own.op == Op::allow) {
    notes.push_back(concat("Your own entry `", own.rule->text, "` allows every command."));
  }
  if (has_open_allows && !has_hook()) {
    notes.emplace_back(
        "Text patterns are best effort: only Ambit's hook sees through quotes, variables and scripts, and "
        "knows which files are at stake.");
  }
  if (has_entries && !target_.writing().caveat.empty()) notes.emplace_back(target_.writing().caveat);
  return notes;
}

}  // namespace ambit::sync
