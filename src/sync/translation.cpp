#include "sync/translation.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/text.hpp"
#include "policy/command_pattern.hpp"
#include "sync/suspects.hpp"

namespace ambit::sync {
namespace {

using Basis = Demand::Basis;
using Entries = std::vector<NativeRule>;

constexpr std::string_view kUnmatchedCommand = "program-that-no-rule-names";

/// The first of the patterns that no entry covers, or null.
const std::string* first_uncovered(std::span<const NativeRule> entries, const Patterns& patterns) {
  const auto found = std::find_if(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    return std::none_of(entries.begin(), entries.end(),
                        [&](const NativeRule& entry) { return hosts::covers(entry.patterns, pattern); });
  });
  return found == patterns.end() ? nullptr : &*found;
}

/// Adds the entry unless an earlier one for its tool says as much.
void add_unless_covered(Entries& entries, NativeRule entry) {
  const auto says_as_much = [&](const NativeRule& other) {
    return other.tool == entry.tool && other.op >= entry.op && hosts::covers(other.patterns, entry.patterns);
  };
  if (std::none_of(entries.begin(), entries.end(), says_as_much)) entries.push_back(std::move(entry));
}

/// What a file has room for only once.
std::string key_of(const NativeRule& entry) {
  return entry.keyed ? concat(entry.tool, "\n", entry.text) : entry.identity();
}

}  // namespace

std::string describe(const policy::Rule& rule) {
  return concat(policy::name_of(rule.op), " ", rule.kind == "bash" ? "" : rule.kind + " ", rule.pattern);
}

Translation::Translation(const Intent& intent, const Target& target, const hosts::RuleSet& own,
                         std::span<const NativeRule> own_in_file)
    : intent_(intent), demands_(intent.demands()), target_(target), own_(own), placements_(demands_.size()) {
  // Where order decides, an entry that repeats one of another file takes that one's place.
  const bool is_ordered = target.language->precedence == hosts::Precedence::last;
  for (const std::span<const NativeRule> rules : {is_ordered ? own.rules() : own_in_file, own_in_file}) {
    for (const NativeRule& rule : rules) {
      if (rule.keyed) keys_[key_of(rule)] = &rule;
    }
  }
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
  outcome = {nullptr, fate, std::move(why), example.empty() ? demands_[demand].example : std::move(example)};
}

const NativeRule* Translation::holder_of_key(const NativeRule& entry) const {
  const auto found = entry.keyed && !keys_.empty() ? keys_.find(key_of(entry)) : keys_.end();
  return found == keys_.end() ? nullptr : found->second;
}

Entries Translation::under_free_key(NativeRule entry) const {
  const NativeRule* holder = holder_of_key(entry);
  const bool is_in_other_file =
      holder && holder >= own_.rules().data() && holder < own_.rules().data() + own_.rules().size();
  if (!holder || (holder->op == entry.op && !is_in_other_file)) return {std::move(entry)};
  Entries entries;
  if (!target_.writing().respell) return entries;
  for (NativeRule& other : target_.writing().respell(entry)) {
    // A part that cannot be spelled in another way needs no entry where the user's own is as strict.
    const NativeRule* rival = holder_of_key(other);
    if (rival && rival->op >= entry.op) continue;
    if (!rival) other.topic = entry.topic;
    if (!rival) other.patterns = entry.patterns;
    for (NativeRule& free : under_free_key(std::move(other))) entries.push_back(std::move(free));
  }
  return entries;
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
    if (const NativeRule* holder = holder_of_key(entry); holder && holder->op != Op::allow) {
      stricter = holder;
    } else {
      add_unless_covered(entries, std::move(entry));
    }
  }
  const Fate fate = entries.empty() ? Fate::dropped : Fate::narrowed;
  if (stricter) fall_short(id, fate, concat("your own entry `", stricter->text, "` is stricter"));
  if (!has_hook() && !demand.hazard.empty()) {
    fall_short(id, fate, concat("an allow does not clear the hazard ", demand.hazard), demand.hazardous);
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
    for (NativeRule& free : under_free_key(std::move(entry))) entries.push_back(std::move(free));
  }
  if (entries.empty() && own.op < rule.op) fall_short(id, Fate::dropped, why_unspoken(demand, false));
}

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
    fall_short(id, writing.has_ask ? Fate::narrowed : Fate::dropped, concat(title(), " can only ask"));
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
    const NativeRule* holder = holder_of_key(entry);
    if (holder && holder->op > entry.op) entry.op = holder->op;
    for (NativeRule& free : under_free_key(std::move(entry))) entries.push_back(std::move(free));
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
  const Placement& placement = placements_[id];
  const bool outranks_exceptions =
      is_written && !target_.writing().has_exceptions && !placement.entries.empty();
  const bool is_wider = demand.is_precaution() || placement.outcome.fate != Fate::kept;
  const std::string name = demand.source ? concat("`", describe(*demand.source), "`") : "a hazard";
  for (const size_t allow : outranks_exceptions ? demand.exceptions : std::vector<size_t>()) {
    remove_entries(allow, [](const NativeRule&) { return true; },
                   concat("in ", title(), " no allow can beat ", name), {});
  }
  if (is_written && !is_wider) return;
  // A rule that spans commands is for the check of the whole line to deal with.
  if (demand.basis == Basis::rule && demand.rule.topic == Topic::shell &&
      policy::has_shell_syntax(demand.source->pattern)) {
    return;
  }
  const bool only_causes = demand.basis == Basis::disguise || (demand.is_precaution() && !is_written);
  for (const size_t allow : only_causes ? demand.causes : intent_.allows_near(demand)) {
    const Placement& granted = placements_[allow];
    if (granted.entries.empty() || (is_written && granted.outcome.fate != Fate::kept) ||
        std::binary_search(demand.exceptions.begin(), demand.exceptions.end(), allow)) {
      continue;
    }
    if (is_written && target_.writing().has_exceptions && demands_[allow].rule.tier > demand.rule.tier)
      continue;
    std::optional<std::string> common;
    const auto reaches_in = [&](const NativeRule& entry) {
      std::optional<std::string> part = hosts::common_part(entry.patterns, demand.rule.patterns);
      if (!part && demand.reach != demand.rule.patterns)
        part = hosts::common_part(entry.patterns, demand.reach);
      if (part) common = part;
      return part.has_value();
    };
    if (std::none_of(granted.entries.begin(), granted.entries.end(), reaches_in)) continue;
    const std::string example =
        hosts::covers(*common, demand.example) ? demand.example : example_with(*common);
    if (!is_written) {
      remove_entries(allow, reaches_in, concat("it would let ", name, " through"), example);
    } else if (demand.is_precaution()) {
      fall_short(allow, Fate::narrowed,
                 demand.source ? concat("asks about other spellings of ", name) : "asks about hazards",
                 example);
    }
  }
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

bool Translation::restate(Topic topic, const Patterns& patterns) {
  const auto [place, is_new] = restated_.try_emplace(patterns);
  if (!is_new) return false;
  const hosts::PortableRule deny{
      .topic = topic, .patterns = patterns, .glob = hosts::to_stars(patterns[0]), .tier = kDenyTier};
  for (NativeRule& entry : target_.writing().spell(deny)) {
    if (!entry.is_live() || !hosts::covers(patterns, entry.patterns)) continue;
    for (NativeRule& free : under_free_key(std::move(entry))) place->second.push_back(std::move(free));
  }
  return !place->second.empty();
}

std::span<const NativeRule> Translation::entries_of(size_t demand) const {
  return is_called_for(demands_[demand]) ? std::span(placements_[demand].entries)
                                         : std::span<const NativeRule>();
}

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
  const NativeRule* holder = holder_of_key(*guard);
  if (holder && holder->op != guard->op) return entries;
  for (NativeRule& free : under_free_key(*guard))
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
    if (demands_[id].basis != Basis::rule || !is_meant_for_target(demands_[id])) continue;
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
      has_open_allows |=
          entry.op == Op::allow && entry.topic == Topic::shell && hosts::has_wildcard(entry.patterns.back());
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
        "knows "
        "which files are at stake.");
  }
  if (has_entries && !target_.writing().caveat.empty()) notes.emplace_back(target_.writing().caveat);
  return notes;
}

}  // namespace ambit::sync
