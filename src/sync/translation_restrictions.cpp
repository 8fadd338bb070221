#include <algorithm>

#include "base/text.hpp"
#include "sync/suspects.hpp"
#include "sync/translation.hpp"

// Asks and denies, and what becomes of the allows around them.

namespace ambit::sync {

using Basis = Demand::Basis;

void Translation::place_restriction(size_t id) {
  const Demand& demand = demands_[id];
  if (!is_called_for(demand)) return;
  if (demand.basis != Basis::bound && is_meant_for_target(demand))
    return limit_allows(id, write_restriction(id));
  const std::vector<const NativeRule*> met = own_.meeting(demand.rule.topic, demand.rule.patterns);
  limit_allows(id, std::any_of(met.begin(), met.end(), [&](const NativeRule* rule) {
                 return rule->op != Op::allow && !rule->fallback && !rule->conditional &&
                        !rule->is_blanket() && hosts::covers(rule->patterns, demand.rule.patterns);
               }));
}

/// Returns whether the entries match all that the demand does.
bool Translation::write_restriction(size_t id) {
  const Demand& demand = demands_[id];
  const hosts::Writing& writing = target_.writing();
  hosts::PortableRule rule = demand.rule;
  if (!demand.unfit.empty()) {
    fall_short(id, Fate::dropped, demand.unfit);
    return false;
  }
  if (rule.op == Op::deny && !writing.has_deny) {
    rule.op = Op::ask;
    fall_short(id, writing.has_ask ? Fate::narrowed : Fate::dropped,
               concat(title(), " has no deny rules", writing.has_ask ? ", so it asks" : ""));
  }
  if (rule.op == Op::ask && !writing.has_ask) {
    if (own_verdict(rule.topic, demand.example).op == Op::allow) {
      fall_short(id, Fate::dropped, concat(title(), " has no ask rules"));
    }
    return false;
  }
  const auto is_overruled = [&](size_t allow) {
    return !writing.has_exceptions || placements_[allow].outcome.fate != Fate::kept;
  };
  if (has_hook() && std::any_of(demand.exceptions.begin(), demand.exceptions.end(), is_overruled)) {
    fall_short(id, Fate::dropped, "a native ask would overrule its exceptions");
    return false;
  }

  Entries chosen;
  Entries spelled = writing.spell(rule);
  const bool has_any_entries = !spelled.empty();
  for (NativeRule& entry : spelled) {
    if (entry.is_live() && hosts::covers(demand.reach, entry.patterns))
      add_unless_covered(chosen, std::move(entry));
  }
  if (!has_hook() && first_uncovered(chosen, rule.patterns)) {
    // What the rule does not name is only asked about. Few other files have the ending of a path.
    const bool is_path = rule.topic == Topic::read || rule.topic == Topic::edit;
    const Op strictest = rule.op;
    if (!is_path || rule.glob.size() <= std::string_view("./**").size()) rule.op = Op::ask;
    const size_t exact_count = chosen.size();
    for (NativeRule& entry : writing.spell(rule)) {
      if (entry.is_live()) add_unless_covered(chosen, std::move(entry));
    }
    if (chosen.size() > exact_count) {
      fall_short(id, rule.op < strictest ? Fate::narrowed : Fate::widened,
                 concat(why_unspoken(demand, true), ", so it ", rule.op == Op::ask ? "asks about" : "denies",
                        " `", chosen.back().text, "`"));
    }
  }
  Entries& entries = placements_[id].entries;
  for (NativeRule& entry : chosen) {
    // An ask of ours must not stand in for a deny of the user's.
    const NativeRule* holder = keys_.holder_of(entry);
    if (holder && holder->op > entry.op) entry.op = holder->op;
    for (NativeRule& free : keys_.under_free_key(std::move(entry))) entries.push_back(std::move(free));
  }
  const std::string* lost = first_uncovered(entries, rule.patterns);
  if (lost) {
    fall_short(id, entries.empty() ? Fate::dropped : Fate::narrowed, why_unspoken(demand, has_any_entries),
               example_with(*lost));
  }
  return lost == nullptr;
}

/// Takes out the allows that reach into a restriction that is not written, and notes what a written one
/// costs.
void Translation::limit_allows(size_t id, bool is_written) {
  const Demand& demand = demands_[id];
  if (is_written && !target_.writing().has_exceptions && !placements_[id].entries.empty()) {
    for (const size_t allow : demand.exceptions) {
      remove_entries(allow, [](const NativeRule&) { return true; },
                     concat("in ", title(), " no allow can beat ", describe(demand)), {});
    }
  }
  // A rule that spans commands is for the check of the whole line to deal with.
  if (is_written ? !demand.is_precaution() : demand.spans_commands()) return;
  if (demand.basis == Basis::disguise || (demand.is_precaution() && !is_written)) {
    for (const size_t allow : demand.causes) limit_allow(allow, demand, is_written);
  } else {
    for (const size_t allow : intent_.allows_near(demand)) limit_allow(allow, demand, is_written);
  }
}

void Translation::limit_allow(size_t allow, const Demand& demand, bool is_written) {
  const Placement& granted = placements_[allow];
  if (granted.entries.empty() || demand.has_exception(allow)) return;
  const bool outranks = target_.writing().has_exceptions && demands_[allow].rule.tier > demand.rule.tier;
  if (is_written && (outranks || granted.outcome.fate != Fate::kept)) return;
  const auto common_part = [&](const NativeRule& entry) {
    const std::optional<std::string> part = hosts::common_part(entry.patterns, demand.rule.patterns);
    return part || demand.reach == demand.rule.patterns ? part
                                                        : hosts::common_part(entry.patterns, demand.reach);
  };
  std::optional<std::string> common;
  for (size_t i = 0; i < granted.entries.size() && !common; ++i) common = common_part(granted.entries[i]);
  if (!common) return;
  const std::string example = hosts::covers(*common, demand.example) ? demand.example : example_with(*common);
  if (is_written) {
    fall_short(
        allow, Fate::narrowed,
        demand.source ? concat("asks about other spellings of ", describe(demand)) : "asks about hazards",
        example);
  } else {
    remove_entries(
        allow, [&](const NativeRule& entry) { return common_part(entry).has_value(); },
        concat("it would let ", describe(demand), " through"), example);
  }
}

bool Translation::restate(Topic topic, const Patterns& patterns) {
  const auto [place, is_new] = restated_.try_emplace(patterns);
  if (!is_new) return false;
  const hosts::PortableRule deny{
      .topic = topic, .patterns = patterns, .glob = hosts::to_stars(patterns[0]), .tier = kDenyTier};
  for (NativeRule& entry : target_.writing().spell(deny)) {
    if (!entry.is_live() || !hosts::covers(patterns, entry.patterns)) continue;
    for (NativeRule& free : keys_.under_free_key(std::move(entry))) place->second.push_back(std::move(free));
  }
  return !place->second.empty();
}

}  // namespace ambit::sync
