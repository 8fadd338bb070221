#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "hosts/rules/native_rule.hpp"
#include "hosts/rules/pattern_index.hpp"

namespace ambit::hosts {

/// Which of several matching rules decides.
enum class Precedence : uint8_t {
  strictest,
  last,
  priority,  ///< The highest, and the earlier on a tie.
};

/// The rules that a host has in force, from all its files, indexed.
class RuleSet {
 public:
  using Filter = std::function<bool(const NativeRule&)>;

  RuleSet() = default;
  RuleSet(std::vector<NativeRule> rules, Precedence precedence);

  std::span<const NativeRule> rules() const { return rules_; }
  size_t position(const NativeRule& rule) const { return &rule - rules_.data(); }

  /// Whether `a` decides when both match. Both are of this set.
  bool outranks(const NativeRule& a, const NativeRule& b) const;
  /// The one that decides. Either may be null.
  const NativeRule* winner(const NativeRule* a, const NativeRule* b) const;

  /// The rule that decides on this text, among those that pass the filter, or null. Conditional rules are
  /// left out. Regexes see `regex_text` if it is given.
  const NativeRule* match(Topic topic, std::string_view text, const Filter& filter = {},
                          std::string_view regex_text = {}) const;

  /// The first rule on the topic that the host cannot read, or null.
  const NativeRule* first_malformed(Topic topic) const;

  /// In order, the other rules that cover this one.
  std::vector<const NativeRule*> covering(const NativeRule& rule) const;
  /// In order, the rules that have something in common with these patterns.
  std::vector<const NativeRule*> meeting(Topic topic, std::span<const std::string> patterns) const;

 private:
  std::vector<NativeRule> rules_;
  std::vector<size_t> malformed_;
  Precedence precedence_ = Precedence::strictest;
  TopicIndex index_;
};

}  // namespace ambit::hosts
