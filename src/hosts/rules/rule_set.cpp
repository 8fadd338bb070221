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

void sort_and_merge(std::vector<const NativeRule*>& rules) {
  std::sort(rules.begin(), rules.end());
  rules.erase(std::unique(rules.begin(), rules.end()), rules.end());
}

}  // namespace

RuleSet::RuleSet(std::vector<NativeRule> rules, Precedence precedence)
    : rules_(std::move(rules)), precedence_(precedence) {
  std::array<std::vector<std::pair<std::string_view, PatternIndex::Id>>, kTopicCount> entries;
  for (const NativeRule& rule : rules_) {
    auto& of_topic = entries[static_cast<size_t>(rule.topic)];
    for (const std::string& pattern : rule.patterns) of_topic.emplace_back(pattern, position(rule));
    if (rule.flaw == Flaw::malformed) malformed_.push_back(position(rule));
    // Such a regex matches more than its patterns say.
    if (rule.regex && !rule.exact && rule.op == Op::allow) {
      of_topic.emplace_back(rule.regex->literal_start(), position(rule));
    }
  }
  for (size_t topic = 0; topic < kTopicCount; ++topic) indexes_[topic] = PatternIndex(entries[topic]);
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
  for (const PatternIndex::Id id : index(topic).may_cover(text)) {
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
    for (const PatternIndex::Id id : index(topic).may_cover(pattern)) {
      if (&rules_[id] != &rule && covers(rules_[id], rule)) found.push_back(&rules_[id]);
    }
  };
  search(rule.topic, rule.patterns.empty() ? "" : rule.patterns.front());
  if (rule.topic != Topic::tool) search(Topic::tool, "");
  sort_and_merge(found);
  return found;
}

std::vector<const NativeRule*> RuleSet::meeting(Topic topic, std::span<const std::string> patterns) const {
  std::vector<const NativeRule*> found;
  for (const std::string& pattern : patterns) {
    for (const PatternIndex::Id id : index(topic).may_meet(pattern)) {
      if (common_part(rules_[id].patterns, {&pattern, 1})) found.push_back(&rules_[id]);
    }
  }
  sort_and_merge(found);
  return found;
}

}  // namespace ambit::hosts
