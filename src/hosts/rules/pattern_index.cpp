#include "hosts/rules/pattern_index.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"

namespace ambit::hosts {
namespace {

using Id = PatternIndex::Id;

/// Up to this size, trying each member of a group is quicker than choosing among them.
constexpr size_t kSmallGroup = 16;

std::string folded(std::string_view pattern) {
  std::string key;
  for (const char c : pattern) {
    if (!is_space(c)) key += to_lower(c);
  }
  return key;
}

/// Each run of three literal characters, as a number, sorted.
std::vector<uint32_t> trigrams_of(std::string_view key) {
  std::vector<uint32_t> trigrams;
  uint32_t window = 0;
  for (const char c : key) {
    window = is_wildcard(c) ? 0 : (window & 0xffff) << 8 | static_cast<unsigned char>(c);
    if (window > 0xffff) trigrams.push_back(window);
  }
  std::ranges::sort(trigrams);
  trigrams.erase(std::unique(trigrams.begin(), trigrams.end()), trigrams.end());
  return trigrams;
}

struct Key {
  std::string start;
  Id id;
  std::string_view rest;
};

/// Each id after the trigram that the fewest of the others share with it.
std::vector<std::pair<uint32_t, Id>> members_of(std::span<const Key> keys) {
  std::vector<std::vector<uint32_t>> trigrams(keys.size());
  std::unordered_map<uint32_t, size_t> counts;
  for (size_t i = 0; i < keys.size() && keys.size() > kSmallGroup; ++i) {
    trigrams[i] = trigrams_of(folded(keys[i].rest));
    for (const uint32_t trigram : trigrams[i]) ++counts[trigram];
  }
  std::vector<std::pair<uint32_t, Id>> members;
  for (size_t i = 0; i < keys.size(); ++i) {
    const auto rarest = std::ranges::min_element(trigrams[i], {}, [&](uint32_t one) { return counts[one]; });
    members.emplace_back(rarest == trigrams[i].end() ? 0 : *rarest, keys[i].id);
  }
  std::ranges::sort(members);
  members.erase(std::unique(members.begin(), members.end()), members.end());
  return members;
}

/// Sorted, without repeats.
std::vector<Id> in_order(std::vector<Id> ids) {
  constexpr size_t kMostToSort = 64;
  if (ids.size() <= kMostToSort) {
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
  }
  std::vector<uint8_t> is_found(std::ranges::max(ids) + 1);
  for (const Id id : ids) is_found[id] = 1;
  ids.clear();
  for (Id id = 0; id < is_found.size(); ++id) {
    if (is_found[id] != 0) ids.push_back(id);
  }
  return ids;
}

}  // namespace

PatternIndex::PatternIndex(const std::vector<std::pair<std::string_view, Id>>& patterns) {
  std::vector<Key> keys;
  keys.reserve(patterns.size());
  for (const auto& [pattern, id] : patterns) {
    const std::string_view start = literal_start(pattern);
    keys.push_back({folded(start), id, pattern.substr(start.size())});
  }
  std::ranges::sort(keys, {}, &Key::start);
  for (auto first = keys.begin(); first != keys.end();) {
    const std::string& start = first->start;
    const auto last = std::find_if(first, keys.end(), [&](const Key& key) { return key.start != start; });
    size_t parent = groups_.empty() ? kNone : groups_.size() - 1;
    while (parent != kNone && !start.starts_with(groups_[parent].start)) parent = groups_[parent].parent;
    groups_.push_back({start, parent, members_of({first, last})});
    first = last;
  }
}

std::vector<Id> PatternIndex::may_cover(std::string_view pattern) const {
  std::vector<Id> ids;
  find(pattern, false, ids);
  return in_order(std::move(ids));
}

std::vector<Id> PatternIndex::may_meet(std::span<const std::string> patterns) const {
  std::vector<Id> ids;
  for (const std::string& pattern : patterns) find(pattern, has_wildcard(pattern), ids);
  return in_order(std::move(ids));
}

void PatternIndex::find(std::string_view pattern, bool is_open, std::vector<Id>& ids) const {
  if (groups_.empty()) return;
  const std::string start = folded(literal_start(pattern));
  const auto take = [&](const Group& group) {
    for (const auto& [trigram, id] : group.members) ids.push_back(id);
  };
  const auto sift = [&](const Group& group) {
    std::vector<uint32_t> trigrams = trigrams_of(folded(pattern));
    trigrams.push_back(0);
    for (const uint32_t trigram : trigrams) {
      auto member = std::ranges::lower_bound(group.members, std::pair<uint32_t, Id>(trigram, 0));
      for (; member != group.members.end() && member->first == trigram; ++member)
        ids.push_back(member->second);
    }
  };
  auto after = std::ranges::upper_bound(groups_, start, {}, &Group::start);
  size_t at = after == groups_.begin() ? kNone : after - groups_.begin() - 1;
  for (; at != kNone; at = groups_[at].parent) {
    const Group& group = groups_[at];
    if (!start.starts_with(group.start)) continue;
    is_open || group.members.size() <= kSmallGroup ? take(group) : sift(group);
  }
  for (; is_open && after != groups_.end() && after->start.starts_with(start); ++after) take(*after);
}

TopicIndex::TopicIndex(std::span<const Entry> entries) {
  std::array<std::vector<std::pair<std::string_view, Id>>, kTopicCount> patterns;
  for (const Entry& entry : entries)
    patterns[static_cast<size_t>(entry.topic)].emplace_back(entry.pattern, entry.id);
  for (size_t topic = 0; topic < kTopicCount; ++topic) indexes_[topic] = PatternIndex(patterns[topic]);
}

}  // namespace ambit::hosts
