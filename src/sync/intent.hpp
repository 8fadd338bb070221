#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "hosts/rules/pattern_index.hpp"
#include "sync/demand.hpp"

namespace ambit::sync {

/// Where order or priority decides, these rank above all of the policy's asks and their exceptions.
enum Tier : int { kHazardTier = 50, kClearedHazardTier, kDisguiseTier, kGuardTier, kDenyTier };

/// All that a policy demands. It is worked out once, and then put to each host.
class Intent {
 public:
  Intent(const policy::Policy& policy, std::string_view home);
  Intent(const Intent&) = delete;
  Intent& operator=(const Intent&) = delete;

  /// The fallbacks, then the rules in their order, then the precautions.
  std::span<const Demand> demands() const { return demands_; }
  /// In ascending order, the allows that may have something in common with an ask or a deny.
  std::vector<hosts::PatternIndex::Id> allows_near(const Demand& restriction) const;
  /// Whether the rule's kind may be written to the target.
  bool goes_to(const policy::Rule& rule, std::string_view target) const;

 private:
  void find_exceptions();
  void rank_exceptions();
  void rank_cleared_hazards();

  std::vector<policy::Rule> rules_;
  std::map<std::string, policy::Kind, std::less<>> kinds_;
  std::vector<Demand> demands_;
  hosts::TopicIndex allows_;
};

}  // namespace ambit::sync
