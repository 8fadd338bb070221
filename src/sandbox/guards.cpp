#include "sandbox/guards.hpp"

#include "base/path.hpp"

namespace ambit::sandbox {
namespace {

using machine::FileType;
using Traits = Layout::Traits;

void guard(Layout& layout, const std::string& path, Rights taken) {
  const bool spares_workspace = !layout.at(path).is_workspace;
  layout[path].for_each([&](Traits& traits) {
    if (traits.is_workspace && spares_workspace) return;
    traits.rights &= ~taken;
    traits.is_guarded = true;
  });
}

void guard_secret(const Finder& finder, Layout& layout, const std::string& path) {
  if (finder.exists(path) && !path::is_within(finder.home(), path)) guard(layout, path, kEverything);
}

/// Managers of dotfiles keep the files elsewhere, and link to them.
void guard_linked_keys(const Finder& finder, Layout& layout, const std::string& folder) {
  for (const machine::Entry& entry : finder.machine().list(folder)) {
    const std::string link = path::join(folder, entry.name);
    if (entry.type == FileType::symlink && finder.places().is_secret(link))
      guard_secret(finder, layout, finder.resolve(link));
  }
}

/// Git can show a tracked file anyway, and would take a hidden one for changed.
bool is_tracked(const Finder& finder, const std::string& top, const std::string& name) {
  const machine::Repository* repository = top == finder.home() ? nullptr : finder.machine().repository(top);
  return repository != nullptr && !repository->tracked(name).value_or(Paths()).empty();
}

}  // namespace

void guard_secrets(const Finder& finder, Layout& layout, bool has_mounts) {
  const auto is_systems = [&](std::string_view path) {
    return path::is_within(path, "/etc") && !path::is_within(path, finder.home()) &&
           !layout.at(path).is_workspace;
  };
  const auto can_be_closed = [&](std::string_view path) { return has_mounts || !is_systems(path); };
  for (const std::string& path : finder.listed("secret-paths", can_be_closed)) {
    guard_secret(finder, layout, path);
    if (finder.machine().type(path) == FileType::directory) guard_linked_keys(finder, layout, path);
    if (is_systems(path)) layout[path].traits.is_system_secret = has_mounts;
  }
  Paths tops = finder.workspaces();
  tops.push_back(finder.home());
  for (const std::string& top : tops) {
    for (const machine::Entry& entry : finder.machine().list(top)) {
      if (entry.type == FileType::directory || !effects::is_secret_name(entry.name)) continue;
      if (!is_tracked(finder, top, entry.name))
        guard_secret(finder, layout, finder.resolve(path::join(top, entry.name)));
    }
  }
}

void guard_settings(const Finder& finder, Layout& layout) {
  const auto is_writable = [&](std::string_view path) { return (layout.at(path).rights & kWrite) != 0; };
  for (const std::string_view list : {"agent-settings", "start-up-files", "tool-folders"}) {
    for (const std::string& path : finder.listed(list, is_writable)) {
      if (list != "tool-folders" || !layout.at(path).is_workspace) guard(layout, path, kWrite);
    }
  }
  // In a linked worktree this file says where the hooks are.
  const std::string& project = finder.world().project;
  const std::string pointer = path::join(project, ".git");
  if (!project.empty() && finder.machine().type(pointer) == FileType::file) guard(layout, pointer, kWrite);
}

void guard_ambit(const Finder& finder, Intent& intent, const std::string& given) {
  const std::string folder = finder.resolve(given);
  if (!finder.exists(folder) && (intent.layout.at(folder).rights & kWrite) == 0) return;
  if (!finder.exists(folder)) intent.missing_folders.push_back(folder);
  Layout& node = intent.layout[folder];
  node.for_each([](Traits& traits) { traits.rights &= ~kWrite; });
  node.demanded_by = "the protection of Ambit's own files";
}

}  // namespace ambit::sandbox
