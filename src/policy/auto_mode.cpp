#include "policy/auto_mode.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "policy/field.hpp"

namespace ambit::policy {
namespace {

using catalog::Hazard;
using catalog::Tier;

constexpr std::string_view kBuiltInExceptions[] = {
    "clean-worktree: removing a git worktree that is clean and merged, even with --force",
    "own-temp-path: deleting a named path in the agent's own temp folder",
    "rebuildable-files: deleting build output, dependency folders, and files that are committed and "
    "unchanged",
    "new-files: deleting files that came into being during this conversation",
};

constexpr std::string_view kBuiltInEnvironment[] = {
    "Workspace: the project, its linked worktrees, temp folders and servers on loopback",
    "Elsewhere: no repository, domain or bucket is trusted unless it is named here",
};

std::vector<std::string_view> built_in_entries(AutoList list) {
  if (list == AutoList::allow) return {std::begin(kBuiltInExceptions), std::end(kBuiltInExceptions)};
  if (list == AutoList::environment) return {std::begin(kBuiltInEnvironment), std::end(kBuiltInEnvironment)};
  std::vector<std::string_view> names;
  for (const Hazard& hazard : catalog::all_hazards()) {
    if ((hazard.tier == Tier::hard) == (list == AutoList::hard_deny)) names.push_back(hazard.name);
  }
  return names;
}

/// The first entry with this text, which is the managed one if there is any. Null if there is none.
const AutoEntry* find_entry(const std::vector<AutoEntry>& entries, std::string_view text) {
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const AutoEntry& entry) { return entry.value == text; });
  return found == entries.end() ? nullptr : &*found;
}

void check_markers(const Field& field, const std::vector<AutoEntry>& entries) {
  const bool keeps = find_entry(entries, kDefaults) != nullptr;
  if (entries.empty() || keeps != (find_entry(entries, kReplace) != nullptr)) return;
  field.fail_at_key(
      keeps ? "a list cannot say both $defaults and $replace"
            : concat("`", field.name(), "` has no \"$defaults\", so it would replace Ambit's built-in ",
                     "entries. Add \"$defaults\" to keep them, or \"$replace\" if you mean to drop them"));
}

}  // namespace

bool AutoMode::keeps_defaults(AutoList list) const {
  return (*this)[list].empty() || find_entry((*this)[list], kDefaults) != nullptr;
}

std::vector<AutoEntry> AutoMode::expanded(AutoList list) const {
  std::vector<AutoEntry> entries;
  std::set<std::string_view> seen = {kReplace};
  const auto add_built_ins = [&] {
    for (const std::string_view text : built_in_entries(list)) {
      if (seen.insert(text).second) entries.push_back({std::string(text)});
    }
  };
  // The built-in exceptions are part of what each hazard means, so nothing replaces them.
  if ((*this)[list].empty() || (list == AutoList::allow && !keeps_defaults(list))) add_built_ins();
  for (const AutoEntry& entry : (*this)[list]) {
    if (entry.value == kDefaults) {
      add_built_ins();
    } else if (seen.insert(entry.value).second) {
      entries.push_back(entry);
    }
  }
  return entries;
}

std::vector<AutoEntry> AutoMode::in_force(AutoList list) const {
  using enum Standing::Level;
  std::vector<AutoEntry> entries = expanded(list);
  if (list == AutoList::environment) return entries;
  const Standing::Level level = list == AutoList::hard_deny   ? hard
                                : list == AutoList::soft_deny ? soft
                                                              : excepted;
  for (const Hazard& hazard : catalog::all_hazards()) {
    const Standing found = standing(hazard);
    const auto is_it = [&](const AutoEntry& entry) { return entry.value == hazard.name; };
    if (found.level != level) {
      std::erase_if(entries, is_it);
    } else if (level != excepted && find_entry(entries, hazard.name) == nullptr) {
      entries.push_back({std::string(hazard.name), found.origin});
    }
  }
  return entries;
}

std::vector<AutoEntry> AutoMode::prose(AutoList list) const {
  std::vector<AutoEntry> entries = (*this)[list];
  std::erase_if(entries, [](const AutoEntry& entry) { return !is_prose(entry.value); });
  return entries;
}

Standing AutoMode::standing(const Hazard& hazard) const {
  using enum Standing::Level;
  if (const AutoEntry* named = find_entry((*this)[AutoList::hard_deny], hazard.name))
    return {hard, named->origin};
  // With `self-approve` gone, an agent could clear anything else.
  if (hazard.tier == Tier::hard && (keeps_defaults(AutoList::hard_deny) || hazard.name == "self-approve")) {
    return {hard};
  }

  // A hazard that `$replace` took off the floor still asks.
  const std::vector<AutoEntry>& soft_list = (*this)[AutoList::soft_deny];
  const AutoEntry* named = find_entry(soft_list, hazard.name);
  if (named == nullptr && hazard.tier == Tier::soft && !keeps_defaults(AutoList::soft_deny))
    return {excepted, soft_list[0].origin};
  const Origin origin = named ? named->origin : Origin();
  const AutoEntry* exception = find_entry((*this)[AutoList::allow], hazard.name);
  if (exception != nullptr && exception->origin.may_loosen(origin)) return {excepted, exception->origin};
  return {soft, origin};
}

bool is_prose(std::string_view entry) {
  return !is_one_of(entry, {kDefaults, kReplace}) && catalog::find_hazard(entry) == nullptr;
}

std::string spell_out(std::string_view entry) {
  const Hazard* hazard = catalog::find_hazard(entry);
  return hazard ? concat(entry, ": a command that ", hazard->summary) : std::string(entry);
}

std::vector<std::string_view> hazard_names() {
  std::vector<std::string_view> names;
  for (const Hazard& hazard : catalog::all_hazards()) names.push_back(hazard.name);
  return names;
}

std::string read_auto_entry(const Field& item, AutoList list) {
  // Without quotes, YAML reads `Name: text` as a map.
  if (item.node().is_map() && item.node().entries.size() == 1) {
    const Field member = item.members()[0];
    std::vector<std::string> values;
    for (const Field& value : member.one_or_more()) values.emplace_back(trim(value.text()));
    return concat(member.name(), ": ", join(values, ", "));
  }
  std::string text(trim(item.text()));
  constexpr std::string_view kMarkers[] = {kDefaults, kReplace};
  if (text.starts_with('$') && !contains(text, ' ') && !is_one_of(text, {kDefaults, kReplace})) {
    item.fail(unknown_word("word", text, kMarkers));
  }
  // One word is no sentence, so it was meant for a hazard.
  const bool is_word =
      std::all_of(text.begin(), text.end(), [](char c) { return is_name_char(c) || c == '-'; });
  if (list != AutoList::environment && is_word && is_prose(text)) {
    item.fail(unknown_word("hazard", text, hazard_names()));
  }
  return text;
}

void read_auto_mode(const Field& field, AutoMode& auto_mode) {
  field.expect_keys(kAutoListNames);
  for (const AutoList list : kAutoLists) {
    const std::optional<Field> written = field.find(name_of(list));
    if (!written) continue;
    std::vector<AutoEntry> entries;
    for (const Field& item : written->items()) entries.push_back(item.setting(read_auto_entry(item, list)));
    check_markers(*written, entries);
    auto_mode[list].insert(auto_mode[list].end(), entries.begin(), entries.end());
  }
}

}  // namespace ambit::policy
