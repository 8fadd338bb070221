#include "sandbox/intent.hpp"

#include <algorithm>

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/state.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/world/places.hpp"
#include "policy/matcher.hpp"
#include "sandbox/search.hpp"

namespace ambit::sandbox {
namespace {

using machine::FileType;
using policy::Op;
using policy::Rule;
using policy::Subject;
using Traits = Layout::Traits;

Rights digit(Mode mode, Scope scope) {
  Rights rights = 0;
  for (const Access access : {Access::read, Access::write, Access::execute}) {
    if (mode.allows(scope, access)) rights |= static_cast<Rights>(access);
  }
  return rights;
}

/// Outside the workspace, what can be read can be run: compilers live there.
Rights outside_rights(Rights rights) {
  return (rights & kWrite) | ((rights & kRead) != 0 ? kRead | kExecute : 0);
}

std::string label(const Rule& rule) {
  return concat("the rule `", name_of(rule.op), " ", rule.kind, " ", rule.pattern, "` at ",
                rule.origin.where());
}

/// Lays out the mode's areas, and then applies what opens and what closes, from weakest to strongest.
class Drafter {
 public:
  Drafter(const policy::Policy& policy, const std::vector<policy::Role>& roles, const effects::World& world)
      : policy_(policy),
        roles_(roles),
        world_(world),
        machine_(*world.machine),
        disk_(machine_),
        places_(world, disk_),
        finder_(world),
        rules_(policy.rules.all()) {
    for (const policy::Role& role : roles) {
      role_mode_ = role_mode_ & role.reach();
      rules_.insert(rules_.end(), role.rules.begin(), role.rules.end());
    }
    intent_.mode = policy.mode.value & role_mode_;
  }

  Intent draft(const std::string& policy_folder, bool has_mounts) {
    const bool has_other_rules = std::any_of(rules_.begin(), rules_.end(), [](const Rule& rule) {
      return rule.op != Op::allow && (rule.subject == Subject::command || rule.subject == Subject::fetch);
    });
    if (has_other_rules)
      intent_.gaps.emplace_back("Rules about commands and hosts are not seen by the kernel.");
    std::erase_if(rules_, [](const Rule& rule) { return !policy::is_about_paths(rule.subject); });

    lay_out_areas();
    guard_secrets(has_mounts);
    for_rules(Op::allow, &Drafter::allow);
    guard_settings();
    for_rules(Op::allow, &Drafter::allow_guarded);
    for (const policy::Role& role : roles_) narrow_writes(role);
    guard_ambit(state_path(finder_.home(), ""));
    guard_ambit(policy_folder);
    for_rules(Op::ask, &Drafter::close);
    for_rules(Op::deny, &Drafter::close);
    for_rules(Op::deny, &Drafter::check_new_files);
    return std::move(intent_);
  }

 private:
  void for_rules(Op op, void (Drafter::*apply)(const Rule&)) {
    for (const Rule& rule : rules_) {
      if (rule.op == op) (this->*apply)(rule);
    }
  }

  Paths listed(std::string_view list) const { return finder_.listed(list); }

  Paths matches(const Rule& rule) const { return find_matches(rule, finder_, layout_); }

  /// The listed paths that lie where there is one of these rights.
  Paths listed(std::string_view list, Rights rights) const {
    return finder_.listed(list,
                          [&](std::string_view path) { return (layout_.at(path).rights & rights) != 0; });
  }

  /// By path, so that an area comes after those that hold it.
  std::map<std::string, Traits> areas() {
    std::map<std::string, Traits> areas;
    const auto add = [&](const Paths& paths, Traits traits) {
      for (const std::string& path : paths) areas[path] = traits;
    };
    const Rights external = outside_rights(digit(intent_.mode, Scope::external));
    const Rights system = outside_rights(digit(intent_.mode, Scope::system));
    const Rights workspace = digit(intent_.mode, Scope::workspace);
    // Builds look at much that counts as the system's, so its files are as readable as the user's own.
    const Rights system_files = system | (external & ~kWrite);
    const Rights software = system | kRead | kExecute;
    if (system_files != external) add(listed("system-folders"), {system_files});
    if (software != external) {
      add(listed("installed-software"), {software});
      add(listed("needed-files"), {software});
      add(listed("tool-folders"), {kRead | kExecute});
    }
    add({"/"}, {external});
    add({"/dev"}, {system});
    add(listed("open-devices"), {.rights = kRead | kWrite, .is_device = true});
    add(listed("temp-folders"),
        {.rights = static_cast<Rights>(workspace | kRead | kWrite), .is_scratch = true});
    add(cache_folders(), {.rights = kEverything, .is_scratch = true});
    add({finder_.home()}, {external});
    add(finder_.workspaces(), {workspace, true});
    if (machine_.type(finder_.git_folder()) == FileType::directory)
      add({finder_.git_folder()}, {workspace, true});
    return areas;
  }

  Paths cache_folders() {
    Paths folders = listed("cache-folders");
    for (const std::string_view entry : catalog::builtin().list("made-cache-folders").words) {
      const std::string folder = finder_.resolve(entry);
      if (finder_.exists(folder) || !finder_.exists(std::string(path::parent(folder)))) continue;
      intent_.missing_folders.push_back(folder);
      folders.push_back(folder);
    }
    std::erase_if(folders, [&](const std::string& folder) { return places_.is_vital(folder); });
    return folders;
  }

  void lay_out_areas() {
    for (const auto& [path, traits] : areas()) {
      const Traits& above = layout_.at(path);
      if (traits.rights != above.rights || traits.is_scratch != above.is_scratch || traits.is_workspace)
        layout_[path].traits = traits;
    }
    if (world_.project.empty())
      intent_.gaps.emplace_back("This folder is no project, so it is not a workspace.");
  }

  void guard(const std::string& path, Rights taken) {
    const bool spares_workspace = !layout_.at(path).is_workspace;
    layout_[path].for_each([&](Traits& traits) {
      if (traits.is_workspace && spares_workspace) return;
      traits.rights &= ~taken;
      traits.is_guarded = true;
    });
  }

  void guard_secret(const std::string& path) {
    if (!finder_.exists(path) || path::is_within(finder_.home(), path)) return;
    guard(path, kEverything);
  }

  void guard_secrets(bool has_mounts) {
    const auto is_systems = [&](std::string_view path) {
      return path::is_within(path, "/etc") && !path::is_within(path, finder_.home()) &&
             !layout_.at(path).is_workspace;
    };
    const auto can_be_closed = [&](std::string_view path) { return has_mounts || !is_systems(path); };
    for (const std::string& path : finder_.listed("secret-paths", can_be_closed)) {
      guard_secret(path);
      if (machine_.type(path) == FileType::directory) guard_linked_keys(path);
      if (is_systems(path)) layout_[path].traits.is_system_secret = has_mounts;
    }
    Paths tops = finder_.workspaces();
    tops.push_back(finder_.home());
    for (const std::string& top : tops) {
      for (const machine::Entry& entry : machine_.list(top)) {
        if (entry.type == FileType::directory || !effects::is_secret_name(entry.name)) continue;
        if (!is_tracked(top, entry.name)) guard_secret(finder_.resolve(path::join(top, entry.name)));
      }
    }
  }

  /// Managers of dotfiles keep the files elsewhere, and link to them.
  void guard_linked_keys(const std::string& folder) {
    for (const machine::Entry& entry : machine_.list(folder)) {
      const std::string link = path::join(folder, entry.name);
      if (entry.type == FileType::symlink && places_.is_secret(link)) guard_secret(finder_.resolve(link));
    }
  }

  /// Git can show a tracked file anyway, and would take a hidden one for changed.
  bool is_tracked(const std::string& top, const std::string& name) const {
    const machine::Repository* repository = top == finder_.home() ? nullptr : machine_.repository(top);
    return repository != nullptr && !repository->tracked(name).value_or(Paths()).empty();
  }

  void guard_settings() {
    for (const std::string_view list : {"agent-settings", "start-up-files", "tool-folders"}) {
      for (const std::string& path : listed(list, kWrite)) {
        if (list != "tool-folders" || !layout_.at(path).is_workspace) guard(path, kWrite);
      }
    }
    // In a linked worktree this file says where the hooks are.
    const std::string pointer = path::join(world_.project, ".git");
    if (!world_.project.empty() && machine_.type(pointer) == FileType::file) guard(pointer, kWrite);
  }

  void guard_ambit(const std::string& given) {
    const std::string folder = finder_.resolve(given);
    if (!finder_.exists(folder) && (layout_.at(folder).rights & kWrite) == 0) return;
    if (!finder_.exists(folder)) intent_.missing_folders.push_back(folder);
    layout_[folder].for_each([](Traits& traits) { traits.rights &= ~kWrite; });
    layout_[folder].demanded_by = "the protection of Ambit's own files";
  }

  /// What an allow rule adds at a path, within the roles and the managed mode.
  Rights rights_from(const Rule& rule, const std::string& path) const {
    Mode limit = role_mode_;
    if (rule.origin.layer != policy::Layer::managed) limit = limit & policy_.ceiling.mode.value_or(limit);
    if (layout_.at(path).is_workspace) limit = intent_.mode;
    Rights rights = 0;
    if (limit.allows(places_.scope_of(path, Access::read), Access::read)) rights |= kRead;
    if (rule.subject != Subject::read && limit.allows(places_.scope_of(path, Access::write), Access::write)) {
      rights |= kWrite;
    }
    return rights;
  }

  void allow(const Rule& rule) {
    for (const std::string& path : matches(rule)) {
      const Rights rights = rights_from(rule, path);
      const bool is_device = path.starts_with("/dev/") && machine_.type(path) == FileType::other;
      layout_[path].for_each([&](Traits& traits) {
        if (!traits.is_guarded && !traits.is_workspace) traits.rights |= rights;
        traits.is_device |= is_device;
      });
    }
  }

  void allow_guarded(const Rule& rule) {
    const policy::PathPattern pattern(rule, finder_.anchors());
    for (const std::string& path : matches(rule)) {
      if (!layout_.at(path).is_guarded || !pattern.names(path)) continue;
      Rights rights = rights_from(rule, path);
      if (contains(rule.pattern, '*') || places_.is_installed(path + "/any")) rights &= ~kWrite;
      layout_[path].for_each([&](Traits& traits) { traits.rights |= rights; });
    }
  }

  /// Leaves writable only the role's paths, and the folders that any program needs for scratch files.
  void narrow_writes(const policy::Role& role) {
    if (role.writable.empty()) return;
    Paths kept;
    for (const Rule& rule : role.writable) {
      for (std::string& path : matches(rule)) kept.push_back(std::move(path));
    }
    for (const std::string& path : kept) layout_[path];
    std::sort(kept.begin(), kept.end());
    const auto is_kept = [&](std::string_view path) {
      for (; path != "/"; path = path::parent(path)) {
        if (std::binary_search(kept.begin(), kept.end(), path)) return true;
      }
      return false;
    };
    layout_.visit("/", [&](const std::string& path, const Layout& node) {
      if (node.traits.is_device || node.traits.is_scratch || is_kept(path)) return;
      layout_[path].traits.rights &= ~kWrite;
    });
    intent_.gaps.push_back(
        concat("Of the ", role.name, " role's paths, only those that exist now are writable."));
  }

  /// There is nobody to ask, so an ask closes too. Only a deny has to hold.
  void close(const Rule& rule) {
    const Rights taken = taken_by(rule);
    const policy::Matcher matcher(policy_.rules, world_);
    const auto has_exception = [&](const std::string& path) {
      const policy::Hits hits = matcher.for_path(rule.subject, path);
      const auto is_this_rule = [&](const policy::Hit& hit) {
        return hit.rule.origin.where() == rule.origin.where();
      };
      return std::any_of(hits.begin(), hits.end(), [](const policy::Hit& hit) { return hit.is_exception; }) &&
             std::none_of(hits.begin(), hits.end(), is_this_rule);
    };
    for (const std::string& path : matches(rule)) {
      if (rule.op == Op::ask && has_exception(path)) continue;
      Layout& node = layout_[path];
      node.for_each([&](Traits& traits) {
        if (rule.subject != Subject::external_directory || !traits.is_workspace) traits.rights &= ~taken;
      });

      if (rule.op == Op::deny) node.demanded_by = label(rule);
    }
    if (!reach_of(rule, finder_).folder.empty()) return;
    intent_.gaps.push_back(
        rule.op == Op::deny ? concat("`", rule.pattern,
                                     "` closes nothing in installed packages, such as /usr/lib, nor what is "
                                     "made later in a temp or cache folder.")
                            : concat("`", rule.pattern, "` is looked for only in the workspace, and ",
                                     std::to_string(kHomeDepthOfAsks), " levels into the home folder."));
  }

  /// The kernel protects files that exist. It cannot forbid a name in a folder that is writable.
  void check_new_files(const Rule& rule) {
    if (rule.subject == Subject::read) return;
    const Reach reach = reach_of(rule, finder_);
    const std::string folder = reach.folder.empty() ? "" : finder_.resolve(reach.folder);
    const auto is_open = [&](const Traits& traits) {
      return (traits.rights & kWrite) != 0 &&
             !(rule.subject == Subject::external_directory && traits.is_workspace);
    };
    bool could_be_made = !folder.empty() && is_open(layout_.at(folder));
    // A link could be replaced by a file.
    for (std::string at = reach.folder; at.size() > 1; at = path::parent(at)) {
      could_be_made |=
          machine_.type(at) == FileType::symlink && is_open(layout_.at(finder_.resolve(path::parent(at))));
    }
    const policy::PathPattern pattern(rule, finder_.anchors());
    layout_.visit("/", [&](const std::string& path, const Layout& node) {
      const bool is_in_reach =
          folder.empty() ? !node.traits.is_scratch && !node.traits.is_device : path::is_within(path, folder);
      could_be_made |= is_in_reach && is_open(node.traits) && machine_.type(path) != FileType::file &&
                       pattern.could_cover(path + std::string{'/', kAnyFolders, '/', kAnyName});
    });
    if (!could_be_made) return;
    intent_.refusals.push_back(
        concat(label(rule),
               " cannot be enforced: a new file could match it. The kernel protects a file "
               "or folder that exists and is named by its path, such as `./.env` or `vendor/**`"));
  }

  const policy::Policy& policy_;
  const std::vector<policy::Role>& roles_;
  const effects::World& world_;
  const machine::Machine& machine_;
  effects::Disk disk_;
  effects::Places places_;
  Finder finder_;
  std::vector<Rule> rules_;
  Mode role_mode_{07777};
  Intent intent_;
  Layout& layout_ = intent_.layout;
};

}  // namespace

Intent intent_of(const policy::Policy& policy, const std::vector<policy::Role>& roles,
                 const effects::World& world, const std::string& policy_folder, bool has_mounts) {
  return Drafter(policy, roles, world).draft(policy_folder, has_mounts);
}

}  // namespace ambit::sandbox
