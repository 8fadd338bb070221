#include "hosts/rules/rule_set.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "hosts/rules/regex.hpp"

namespace ambit::hosts {
namespace {

/// Patterns tell one kind of space from another, and see no line ends, where a regex may.
bool is_evenly_spaced(std::string_view text) {
  return text.find_first_of("\t\n\v\f\r") == text.npos && !contains(text, "  ") && trim(text) == text;
}

bool matches(const NativeRule& rule, std::string_view text, std::string_view regex_text) {
  if (rule.regex && !(rule.exact && is_evenly_spaced(text))) {
    if (const std::optional<bool> found = rule.regex->is_found_in(regex_text)) return *found;
  }
  if (!rule.any_case) return covers(rule.patterns, text);
  const std::string lower = to_lower(text);
  return std::any_of(rule.patterns.begin(), rule.patterns.end(),
                     [&](const std::string& pattern) { return covers(to_lower(pattern), lower); });
}

}  // namespace

RuleSet::RuleSet(std::vector<NativeRule> rules, Precedence precedence)
    : rules_(std::move(rules)), precedence_(precedence) {
  std::vector<TopicIndex::Entry> entries;
  for (const NativeRule& rule : rules_) {
    if (rule.flaw == Flaw::malformed) malformed_.push_back(position(rule));
    // Of such a regex's patterns, only the starts can be relied on, and an allow matches more than they say.
    const bool is_rough = rule.regex && !rule.exact;
    for (const std::string_view pattern : rule.patterns)
      entries.push_back({rule.topic, is_rough ? literal_start(pattern) : pattern, position(rule)});
    if (is_rough && rule.op == Op::allow)
      entries.push_back({rule.topic, rule.regex->literal_start(), position(rule)});
  }
  index_ = TopicIndex(entries);
}

bool RuleSet::outranks(const NativeRule& a, const NativeRule& b) const {
  if (precedence_ == Precedence::last) return &a > &b;
  if (a.fallback != b.fallback) return b.fallback;
  if (precedence_ == Precedence::strictest && !a.fallback && a.op != b.op) return a.op > b.op;
  return a.priority != b.priority ? a.priority > b.priority : &a < &b;
}

const NativeRule* RuleSet::winner(const NativeRule* a, const NativeRule* b) const {
  return !a || (b && outranks(*b, *a)) ? b : a;
}

const NativeRule* RuleSet::match(Topic topic, std::string_view text, const Filter& filter,
                                 std::string_view regex_text) const {
  const NativeRule* best = nullptr;
  for (const PatternIndex::Id id : index_[topic].may_cover(text)) {
    const NativeRule& rule = rules_[id];
    if (!rule.is_live() || rule.conditional || winner(best, &rule) == best) continue;
    if (filter && !filter(rule)) continue;
    if (matches(rule, text, regex_text.empty() ? text : regex_text)) best = &rule;
  }
  return best;
}

const NativeRule* RuleSet::first_malformed(Topic topic) const {
  for (const size_t at : malformed_) {
    if (rules_[at].topic == topic) return &rules_[at];
  }
  return nullptr;
}

std::vector<const NativeRule*> RuleSet::covering(const NativeRule& rule) const {
  std::vector<const NativeRule*> found;
  const auto search = [&](Topic topic, std::string_view pattern) {
    for (const PatternIndex::Id id : index_[topic].may_cover(pattern)) {
      if (&rules_[id] != &rule && covers(rules_[id], rule)) found.push_back(&rules_[id]);
    }
  };
  search(rule.topic, rule.patterns.empty() ? "" : rule.patterns.front());
  if (rule.topic != Topic::tool) search(Topic::tool, "");
  std::ranges::sort(found);
  return found;
}

std::vector<const NativeRule*> RuleSet::meeting(Topic topic, std::span<const std::string> patterns) const {
  std::vector<const NativeRule*> found;
  for (const PatternIndex::Id id : index_[topic].may_meet(patterns)) {
    if (common_part(rules_[id].patterns, patterns)) found.push_back(&rules_[id]);
  }
  return found;
}

}  // namespace ambit::hosts
