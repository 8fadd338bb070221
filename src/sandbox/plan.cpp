#include "sandbox/plan.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"

// Landlock can only add rights on the way down the tree. A path with fewer rights than its folder is closed
// in one of two ways:
//
// - The folder gets only what all paths beneath it may have, and each of its other entries gets the rest.
//   An entry made later gets nothing, so this is of no use at the top of a workspace.
// - A mount takes the rights away. This is preferred wherever a folder above is writable.

namespace ambit::sandbox {
namespace {

/// What the folders above a node mean for it.
struct Above {
  bool is_writable = false;
  Rights of_workspace = 0;  ///< Those of a writable workspace, which is never taken apart.

  Above with(const Layout::Traits& folder) const {
    if ((folder.rights & kWrite) == 0) return *this;
    return {true, static_cast<Rights>(of_workspace | (folder.is_workspace ? folder.rights : 0))};
  }
};

class Planner {
 public:
  Planner(Plan& plan, const machine::Machine& machine) : plan_(plan), machine_(machine) {}

  void add_grants(const std::string& path, const Layout& node, Above above, Rights given, bool is_listed) {
    const Rights wanted = node.traits.rights;
    if (const Rights excess = given & ~wanted; excess != 0 && !is_closed_by_mount(node, above)) {
      if (!node.demanded_by.empty()) refuse(path, node);
      if (plan_.left_open.empty() || !path::is_within(path, plan_.left_open.back()))
        plan_.left_open.push_back(path);
    }
    const Above inside = above.with(node.traits);
    const Rights here = wanted & room_beneath(node, inside);
    const bool lists = (wanted & kRead) != 0 && !is_listed;
    if ((here & ~given) != 0 || lists) plan_.grants.push_back({path, here, lists});
    given |= here;
    if ((wanted & ~given) != 0) grant_entries(path, node);
    if ((wanted & ~given & kWrite) != 0) plan_.frozen_folders.push_back(path);
    for (const auto& [name, child] : node.children) {
      add_grants(path::join(path, name), child, inside, given, is_listed || lists);
    }
  }

  /// Returns whether anything here or beneath is closed by a mount.
  bool add_mounts(const std::string& path, const Layout& node, Above above, Rights mounted) {
    if (node.traits.is_device) return false;
    const bool by_mount = is_closed_by_mount(node, above);
    // Beyond Landlock, covering hides a denied folder's names, and read-only keeps modes and times as they
    // are.
    const bool is_covered = node.any_rights() == 0 && (by_mount || !node.demanded_by.empty());
    const Rights rights = is_covered ? 0 : kRead | (node.traits.rights | (by_mount ? 0 : kExecute));
    const size_t position = plan_.mounts.size();
    const bool opens = (rights & ~mounted) != 0;
    plan_.mounts.push_back({path, rights, opens && (mounted & ~rights) == 0});
    bool closes = (mounted & ~rights) != 0;
    for (const auto& [name, child] : node.children) {
      if (!is_covered) closes |= add_mounts(path::join(path, name), child, above.with(node.traits), rights);
    }
    // A folder that is a mount cannot be renamed to make room for a copy without the closed path.
    const bool is_pinned = closes && (mounted & kWrite) != 0;
    if (rights == mounted && !is_pinned && path != "/")
      plan_.mounts.erase(plan_.mounts.begin() + static_cast<ptrdiff_t>(position));
    return closes;
  }

 private:
  bool is_closed_by_mount(const Layout& node, Above above) const {
    return plan_.kernel.mounts && (above.is_writable || node.traits.is_system_secret) &&
           ((node.traits.rights & kRead) != 0 || node.any_rights() == 0);
  }

  /// The most that Landlock may give to a folder without giving too much to a path beneath it.
  Rights room_beneath(const Layout& folder, Above above) const {
    Rights room = kEverything;
    for (const auto& [name, child] : folder.children) {
      if (!is_closed_by_mount(child, above)) room &= child.traits.rights | above.of_workspace;
      room &= room_beneath(child, above.with(child.traits));
    }
    return room;
  }

  void grant_entries(const std::string& folder, const Layout& node) {
    for (const machine::Entry& entry : machine_.list(folder)) {
      if (entry.type == machine::FileType::symlink || node.children.contains(entry.name)) continue;
      plan_.grants.push_back({path::join(folder, entry.name), node.traits.rights, false});
    }
  }

  void refuse(const std::string& path, const Layout& node) {
    plan_.refusals.push_back(concat(node.demanded_by, " cannot be enforced: ", path,
                                    " lies in a writable workspace, where only a mount "
                                    "can close it, and mounts are not available"));
  }

  Plan& plan_;
  const machine::Machine& machine_;
};

std::string choose_temp_folder(const Plan& plan, const effects::World& world) {
  const auto takes_files = [&](const std::string& folder) {
    return (plan.intent.layout.at(folder).rights & kWrite) != 0 &&
           world.machine->type(folder) == machine::FileType::directory &&
           std::count(plan.frozen_folders.begin(), plan.frozen_folders.end(), folder) == 0;
  };
  const std::string& given = world.environment.temp_folder;
  if (takes_files(given.empty() ? "/tmp" : given)) return "";
  for (const char* folder : {"/tmp", "/var/tmp", "/dev/shm"}) {
    if (takes_files(folder)) return folder;
  }
  return "";
}

}  // namespace

Plan plan_for(Intent intent, const Kernel& kernel, const effects::World& world) {
  Plan plan{kernel, std::move(intent)};
  if (!kernel.can_confine()) {
    plan.refusals.emplace_back(
        "confining a command takes Linux 5.19 or later, with Landlock and seccomp switched on");
  }
  plan.refusals.insert(plan.refusals.end(), plan.intent.refusals.begin(), plan.intent.refusals.end());
  Planner planner(plan, *world.machine);
  planner.add_grants("/", plan.intent.layout, {}, 0, false);
  if (kernel.mounts) planner.add_mounts("/", plan.intent.layout, {}, kRead | kExecute);
  plan.temp_folder = choose_temp_folder(plan, world);
  return plan;
}

}  // namespace ambit::sandbox
