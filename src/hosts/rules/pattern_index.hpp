#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ambit::hosts {

/// Finds, among thousands of patterns, the few that are worth comparing with another. It goes by their
/// literal starts, ignoring case and spaces, so it may offer too many but never too few.
class PatternIndex {
 public:
  using Id = uint32_t;

  PatternIndex() = default;
  /// An id may have several patterns.
  explicit PatternIndex(const std::vector<std::pair<std::string_view, Id>>& patterns);

  /// In ascending order, the ids that may match this text or cover this pattern.
  std::vector<Id> may_cover(std::string_view pattern) const;
  /// In ascending order, the ids that may have something in common with this pattern.
  std::vector<Id> may_meet(std::string_view pattern) const;

 private:
  static constexpr size_t kNone = SIZE_MAX;

  struct Group {
    std::string key;
    size_t parent = kNone;  ///< The longest other key with which this one starts.
    std::vector<Id> ids;
  };

  std::vector<Id> find(std::string_view pattern, bool with_longer_keys) const;

  std::vector<Group> groups_;  ///< Sorted by key.
};

}  // namespace ambit::hosts
