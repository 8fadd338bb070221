#include "sync/entries.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::sync {

const std::string* first_uncovered(std::span<const NativeRule> entries, const Patterns& patterns) {
  const auto found = std::find_if(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    return std::none_of(entries.begin(), entries.end(),
                        [&](const NativeRule& entry) { return hosts::covers(entry.patterns, pattern); });
  });
  return found == patterns.end() ? nullptr : &*found;
}

void add_unless_covered(Entries& entries, NativeRule entry) {
  const auto says_as_much = [&](const NativeRule& other) {
    return other.tool == entry.tool && other.op >= entry.op && hosts::covers(other.patterns, entry.patterns);
  };
  if (std::none_of(entries.begin(), entries.end(), says_as_much)) entries.push_back(std::move(entry));
}

bool is_open(const NativeRule& entry) {
  return std::any_of(entry.patterns.begin(), entry.patterns.end(), hosts::has_wildcard);
}

std::string key_of(const NativeRule& entry) {
  return entry.keyed ? concat(entry.tool, "\n", entry.text) : entry.identity();
}

OwnKeys::OwnKeys(const Target& target, const hosts::RuleSet& own, std::span<const NativeRule> own_in_file)
    : writing_(target.writing()) {
  // Where order decides, an entry that repeats one of another file takes that one's place.
  if (target.language->precedence == hosts::Precedence::last) {
    for (const NativeRule& rule : own.rules()) holders_[key_of(rule)] = {&rule, false};
  }
  for (const NativeRule& rule : own_in_file) {
    if (rule.keyed) holders_[key_of(rule)] = {&rule, true};
  }
}

const NativeRule* OwnKeys::holder_of(const NativeRule& entry) const {
  const auto found = holders_.empty() ? holders_.end() : holders_.find(key_of(entry));
  return found == holders_.end() ? nullptr : found->second.rule;
}

Entries OwnKeys::under_free_key(NativeRule entry) const {
  const NativeRule* holder = holder_of(entry);
  if (!holder || (holder->op == entry.op && holders_.at(key_of(entry)).is_in_file)) return {std::move(entry)};
  Entries entries;
  for (NativeRule& other : writing_.respell ? writing_.respell(entry) : Entries()) {
    if (other.topic != entry.topic) {
      other.topic = entry.topic;
      other.patterns = entry.patterns;
    }
    for (NativeRule& free : under_free_key(std::move(other))) entries.push_back(std::move(free));
  }
  return entries;
}

}  // namespace ambit::sync
