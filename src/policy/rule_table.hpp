#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "policy/rule.hpp"

namespace ambit::policy {

/// The bytes of a flat table, and whatever keeps them alive: a string or a mapped file.
struct Block {
  std::shared_ptr<const void> owner;
  std::string_view bytes;

  static Block of(std::string bytes);

  /// The table's root, or null if there is no table.
  template <class Root>
  const Root* root() const {
    return bytes.empty() ? nullptr : reinterpret_cast<const Root*>(bytes.data());
  }
};

/// The effective rules, indexed, in one block of bytes that can be stored and used again without parsing.
class RuleTable {
 public:
  RuleTable() = default;
  explicit RuleTable(std::span<const Rule> rules);
  explicit RuleTable(Block block) : block_(std::move(block)) {}

  const Block& block() const { return block_; }

  /// In effective order: by layer, its top-level rules and then its rule sets by name. Without fallbacks.
  std::vector<Rule> all() const;
  /// The strictest rule with the lone pattern `*` for the subject.
  std::optional<Rule> fallback(Subject subject) const;
  /// The strictest of each kind.
  std::vector<Rule> fallbacks() const;
  /// Those, and then all the rest.
  std::vector<Rule> with_fallbacks() const;

  bool has(Subject subject) const;
  /// Adds the command rules whose `index_key` begins the text, or could once its holes are filled.
  void find_by_prefix(std::string_view text, std::vector<Rule>& found) const;
  /// The subject's rules whose `index_key` is in the lower-case text; all of them if the text has holes.
  std::vector<Rule> find_by_part(Subject subject, std::string_view text) const;

 private:
  Block block_;
};

}  // namespace ambit::policy
