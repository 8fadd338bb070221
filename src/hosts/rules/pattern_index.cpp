#include "hosts/rules/pattern_index.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "hosts/rules/pattern.hpp"

namespace ambit::hosts {
namespace {

std::string key_of(std::string_view pattern) {
  std::string key;
  for (const char c : literal_start(pattern)) {
    if (!is_space(c)) key += to_lower(c);
  }
  return key;
}

}  // namespace

PatternIndex::PatternIndex(const std::vector<std::pair<std::string_view, Id>>& patterns) {
  std::vector<std::pair<std::string, Id>> keys;
  keys.reserve(patterns.size());
  for (const auto& [pattern, id] : patterns) {
    std::pair entry(key_of(pattern), id);
    if (keys.empty() || keys.back() != entry) keys.push_back(std::move(entry));
  }
  std::sort(keys.begin(), keys.end());
  for (auto& [key, id] : keys) {
    if (groups_.empty() || groups_.back().key != key) {
      size_t parent = groups_.empty() ? kNone : groups_.size() - 1;
      while (parent != kNone && !key.starts_with(groups_[parent].key)) parent = groups_[parent].parent;
      groups_.push_back({std::move(key), parent});
    }
    groups_.back().ids.push_back(id);
  }
}

std::vector<PatternIndex::Id> PatternIndex::may_cover(std::string_view pattern) const {
  return find(pattern, false);
}

std::vector<PatternIndex::Id> PatternIndex::may_meet(std::string_view pattern) const {
  return find(pattern, has_wildcard(pattern));
}

std::vector<PatternIndex::Id> PatternIndex::find(std::string_view pattern, bool with_longer_keys) const {
  std::vector<Id> ids;
  if (groups_.empty()) return ids;
  const std::string key = key_of(pattern);
  const auto take = [&](const Group& group) { ids.insert(ids.end(), group.ids.begin(), group.ids.end()); };
  auto after = std::partition_point(groups_.begin(), groups_.end(),
                                    [&](const Group& group) { return group.key <= key; });
  size_t at = after == groups_.begin() ? kNone : after - groups_.begin() - 1;
  for (; at != kNone; at = groups_[at].parent) {
    if (key.starts_with(groups_[at].key)) take(groups_[at]);
  }
  for (; with_longer_keys && after != groups_.end() && after->key.starts_with(key); ++after) take(*after);
  if (!std::is_sorted(ids.begin(), ids.end())) std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

}  // namespace ambit::hosts
