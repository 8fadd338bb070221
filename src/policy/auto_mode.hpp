#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/hazards.hpp"
#include "policy/rule.hpp"

namespace ambit::policy {

class Field;

/// The lists of `autoMode`, here and in Claude Code's settings.
enum class AutoList : uint8_t { hard_deny, soft_deny, allow, environment };
inline constexpr AutoList kAutoLists[] = {AutoList::hard_deny, AutoList::soft_deny, AutoList::allow,
                                          AutoList::environment};
inline constexpr std::string_view kAutoListNames[] = {"hard_deny", "soft_deny", "allow", "environment"};

constexpr std::string_view name_of(AutoList list) {
  return kAutoListNames[static_cast<int>(list)];
}

inline constexpr std::string_view kDefaults = "$defaults";
inline constexpr std::string_view kReplace = "$replace";

/// A hazard's name, prose, `$defaults` or `$replace`.
using AutoEntry = Setting<std::string>;

/// How a hazard is treated.
struct Standing {
  enum class Level : uint8_t { excepted, soft, hard } level;
  Origin origin;  ///< Of the entry that says so.
};

/// The lists as written, those of all files joined.
struct AutoMode {
  std::array<std::vector<AutoEntry>, std::size(kAutoLists)> lists;

  std::vector<AutoEntry>& operator[](AutoList list) { return lists[static_cast<int>(list)]; }
  const std::vector<AutoEntry>& operator[](AutoList list) const { return lists[static_cast<int>(list)]; }

  /// Whether the built-in entries are in force: the list is empty, or says `$defaults`.
  bool keeps_defaults(AutoList list) const;
  /// The list with `$defaults` expanded in place. Hazards are named.
  std::vector<AutoEntry> expanded(AutoList list) const;
  /// The same, with each hazard in the list where it really stands.
  std::vector<AutoEntry> in_force(AutoList list) const;
  /// The entries that users wrote as prose.
  std::vector<AutoEntry> prose(AutoList list) const;
  bool has_prose_denies() const {
    return !prose(AutoList::hard_deny).empty() || !prose(AutoList::soft_deny).empty();
  }
  Standing standing(const catalog::Hazard& hazard) const;
};

/// Whether the entry is neither a hazard's name nor a `$` word.
bool is_prose(std::string_view entry);
/// An entry for people and models to read: a hazard's name is followed by its meaning.
std::string spell_out(std::string_view entry);
std::vector<std::string_view> hazard_names();

/// One item of a list. Throws if it is a mistyped hazard or `$` word.
std::string read_auto_entry(const Field& item, AutoList list);
/// Adds a file's `autoMode` to the lists.
void read_auto_mode(const Field& field, AutoMode& auto_mode);

}  // namespace ambit::policy
