#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "policy/rule.hpp"

namespace ambit::policy {

/// The effective rules, indexed, in one block of bytes that can be stored and used again without parsing.
class RuleTable {
 public:
  RuleTable() = default;
  explicit RuleTable(std::span<const Rule> rules);

  /// In effective order: by layer, its top-level rules and then its rule sets by name. Without fallbacks.
  std::vector<Rule> all() const;
  /// The rule with the lone pattern `*` that is in force for the subject.
  std::optional<Rule> fallback(Subject subject) const;
  /// Those of every kind.
  std::vector<Rule> fallbacks() const;

 private:
  std::shared_ptr<const void> owner_;
  std::string_view bytes_;
};

}  // namespace ambit::policy
