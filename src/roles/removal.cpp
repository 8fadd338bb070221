#include "roles/removal.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/rules/language.hpp"
#include "settings/json_editor.hpp"
#include "settings/made.hpp"

namespace ambit::roles {
namespace {

using settings::FileChange;

/// What a new file for the agent would hold. Empty if the policy gives it no role.
std::string fresh_text(const Target& target, const policy::Policy& policy, const std::string& agent) {
  const auto bound = policy.agents.find(agent);
  if (bound == policy.agents.end()) return "";
  for (const policy::Role& role : policy::all_roles(policy)) {
    if (role.name == bound->second.value) return target.write({agent, role}, "", "");
  }
  return "";
}

Removal remove_files(const Target& target, const policy::Policy& policy, const std::string& folder) {
  Removal removal;
  for (const std::string& file : hosts::files_in(folder, target.suffix)) {
    FileChange change = FileChange::of(file);
    if (!contains(change.text(), kMark)) continue;
    const std::string_view name = path::name(file);
    if (change.text() ==
        fresh_text(target, policy, std::string(name.substr(0, name.size() - target.suffix.size())))) {
      change.after.reset();
      removal.changes.push_back(std::move(change));
    } else {
      removal.kept.push_back(file);
    }
  }
  return removal;
}

Removal remove_profiles(const Target& target, const policy::Policy& policy, FileChange change,
                        std::string_view home) {
  Removal removal;
  if (policy.agents.empty()) return removal;
  settings::JsonEditor editor(change.path, change.text());
  for (const auto& [agent, role] : policy.agents) {
    const settings::Path profile{"agent", "profiles", agent};
    if (!editor.at(profile)) continue;
    const settings::JsonEditor fresh(change.path, fresh_text(target, policy, agent));
    if (same_value(editor.at(profile), fresh.at(profile))) {
      editor.remove(profile);
      editor.remove_if_empty({"agent", "profiles"});
      editor.remove_if_empty({"agent"});
      change.after = editor.text();
    } else {
      removal.kept = {change.path};
    }
  }
  settings::remove_if_hollow(change, home);
  removal.changes = {std::move(change)};
  return removal;
}

}  // namespace

Removal plan_removal(const Target& target, const policy::Policy& policy, const hosts::Places& places,
                     bool in_project) {
  const hosts::Location& location = in_project ? target.project : target.user;
  if (location.folder.gnu_linux.empty()) return {};
  return target.suffix.empty()
             ? remove_profiles(target, policy, FileChange::of(places[location]), places.home)
             : remove_files(target, policy, places[location]);
}

}  // namespace ambit::roles
