#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hosts/rules/native_rule.hpp"

namespace ambit::hosts {

/// Finds, among thousands of patterns, the few that are worth comparing with another. It goes by their
/// literal text, ignoring case and spaces, so it may offer too many but never too few.
class PatternIndex {
 public:
  using Id = uint32_t;

  PatternIndex() = default;
  /// An id may have several patterns.
  explicit PatternIndex(const std::vector<std::pair<std::string_view, Id>>& patterns);

  /// In ascending order, the ids that may match this text or cover this pattern.
  std::vector<Id> may_cover(std::string_view pattern) const;
  /// In ascending order, the ids that may have something in common with one of these patterns.
  std::vector<Id> may_meet(std::span<const std::string> patterns) const;

 private:
  static constexpr size_t kNone = SIZE_MAX;

  /// The patterns that have one literal start.
  struct Group {
    std::string start;
    size_t parent = kNone;  ///< The longest other start with which this one begins.
    /// Sorted. Before each id are three later characters that whatever it covers must have, or 0.
    std::vector<std::pair<uint32_t, Id>> members;
  };

  /// With `is_open`, the pattern's wildcards may stand for what the others spell out.
  void find(std::string_view pattern, bool is_open, std::vector<Id>& ids) const;

  std::vector<Group> groups_;  ///< Sorted by their starts.
};

/// A PatternIndex for each topic.
class TopicIndex {
 public:
  struct Entry {
    Topic topic;
    std::string_view pattern;
    size_t id;
  };

  TopicIndex() = default;
  explicit TopicIndex(std::span<const Entry> entries);

  const PatternIndex& operator[](Topic topic) const { return indexes_[static_cast<size_t>(topic)]; }

 private:
  std::array<PatternIndex, kTopicCount> indexes_;
};

}  // namespace ambit::hosts
