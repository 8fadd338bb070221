#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "sync/entries.hpp"
#include "sync/intent.hpp"

namespace ambit::sync {

/// The host's entries for each demand. No allow is wider than its rule, and none reaches into an ask or a
/// deny that the host cannot express.
class Translation {
 public:
  /// `own` is what the host has in force without our entries in the target's file, and `own_in_file` the part
  /// of it that stands there. All must outlive this.
  Translation(const Intent& intent, const Target& target, const hosts::RuleSet& own,
              std::span<const NativeRule> own_in_file);

  /// By ascending tier, without repeats.
  Entries wanted() const;
  /// What stands for a demand. Empty for a precaution that no allow calls for.
  std::span<const NativeRule> entries_of(size_t demand) const;

  /// Takes an allow's entry out. Returns whether there was one.
  bool withdraw(const std::string& identity, const std::string& why, const std::string& example);
  /// Writes a deny of the user's own again, above our asks. Returns whether that is new.
  bool restate(Topic topic, const Patterns& patterns);
  /// Records that a demand is not met in full, unless worse is known of it.
  void fall_short(size_t demand, Fate fate, std::string why, std::string example = {});
  /// Records that an allow of the user's own beats a demand, which is the worst that can be known of it.
  void undone_by(size_t demand, const NativeRule& allow, std::string example);

  /// One for each rule that is meant for this target.
  std::vector<Outcome> outcomes() const;
  /// About entries that stand for no rule.
  std::vector<std::string> notes() const;

 private:
  struct Placement {
    Entries entries;
    Outcome outcome;
  };

  bool has_hook() const { return target_.hook == Hook::installed; }
  std::string_view title() const { return target_.language->title; }
  bool is_meant_for_target(const Demand& demand) const;
  bool is_called_for(const Demand& demand) const;
  hosts::NativeVerdict own_verdict(Topic topic, std::string_view text) const;
  std::string why_unspoken(const Demand& demand, bool has_any_entries) const;

  void place_allow(size_t id);
  void place_default(size_t id);
  void place_restriction(size_t id);
  bool write_restriction(size_t id);
  void limit_allows(size_t id, bool is_written);
  void limit_allow(size_t allow, const Demand& demand, bool is_written);
  void remove_entries(size_t allow, const std::function<bool(const NativeRule&)>& chosen,
                      const std::string& why, const std::string& example);

  Entries additions() const;

  const Intent& intent_;
  std::span<const Demand> demands_;
  const Target& target_;
  const hosts::RuleSet& own_;
  OwnKeys keys_;
  std::vector<Placement> placements_;
  std::map<Patterns, Entries> restated_;
};

}  // namespace ambit::sync
