#include "sandbox/finder.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "machine/checkout.hpp"

namespace ambit::sandbox {
namespace {

using machine::FileType;

/// A list's `a/*` and `a/` as `a`.
std::string_view without_ending(std::string_view entry) {
  if (entry.ends_with("/*")) entry.remove_suffix(2);
  if (entry.size() > 1 && entry.ends_with('/')) entry.remove_suffix(1);
  return entry;
}

}  // namespace

Finder::Finder(const effects::World& world)
    : world_(world),
      machine_(*world.machine),
      anchors_{world.environment.home, world.project, world.machine},
      home_(resolve("~")),
      workspaces_(world.extra_workspaces) {
  if (world.project.empty()) return;
  workspaces_.push_back(world.project);
  // The project's own files say where this is, and it becomes writable, so it has to be git's beyond doubt.
  const std::string named = machine::common_git_folder(machine_, world.project);
  if (named.empty() || !exists(resolve(named + "/HEAD")) || !exists(resolve(named + "/objects"))) return;
  git_folder_ = named;
}

std::string Finder::resolve(std::string_view path) const {
  const std::string absolute = anchors_.expand_home(path);
  const std::optional<effects::Place> place = disk_.resolve("/", absolute);
  return place ? place->path : path::normalise(absolute);
}

bool Finder::exists(const std::string& path) const {
  const FileType type = machine_.type(path);
  return type != FileType::missing && type != FileType::symlink;
}

/// Most of what the lists name is missing, which the two folders that are listed anyway tell without a system
/// call.
FileType Finder::type_in(const std::string& folder, std::string_view name) const {
  if (folder == home_ || folder == world_.project) {
    const std::vector<machine::Entry>& entries = machine_.list(folder);
    const auto found = std::partition_point(entries.begin(), entries.end(),
                                            [&](const machine::Entry& entry) { return entry.name < name; });
    if (!entries.empty())
      return found != entries.end() && found->name == name ? found->type : FileType::missing;
  }
  return machine_.type(path::join(folder, name));
}

void Finder::expand(const std::string& folder, std::string_view pattern, Paths& found) const {
  if (pattern.empty()) return found.push_back(folder);
  const std::string_view name = take_until(pattern, '/');
  const auto enter = [&](std::string_view entry, FileType type) {
    if (type == FileType::missing || (type == FileType::file && !pattern.empty())) return;
    std::string next = path::join(folder, entry);
    if (type == FileType::symlink) next = resolve(next);
    if (type != FileType::symlink || exists(next)) expand(next, pattern, found);
  };
  if (!contains(name, '*')) return enter(name, type_in(folder, name));
  for (const machine::Entry& entry : machine_.list(folder)) {
    if (matches_stars(name, entry.name)) enter(entry.name, entry.type);
  }
}

Paths Finder::listed(std::string_view list, const std::function<bool(std::string_view)>& matters) const {
  Paths found;
  const auto look = [&](const std::string& folder, std::string_view pattern) {
    if (folder.empty()) return;
    if (!matters || matters(path::join(folder, pattern.substr(0, pattern.find('*')))))
      expand(folder, pattern, found);
  };
  const auto add = [&](std::string_view entry) {
    constexpr std::string_view kInGit = "*/.git/";
    constexpr std::string_view kInConfig = "~/.config/";
    entry = without_ending(entry);
    if (entry.starts_with(kInGit)) look(git_folder_, entry.substr(kInGit.size()));
    if (entry.starts_with(kInConfig) &&
        world_.environment.config_home != path::join(anchors_.home, ".config")) {
      look(resolve(world_.environment.config_home), entry.substr(kInConfig.size()));
    }
    // The kernel itself keeps the sandbox out of other processes' entries.
    if (entry.starts_with("/proc/")) return;
    if (entry.starts_with('/')) return look("/", entry.substr(1));
    const std::string_view rest = entry.substr(entry.find('/') + 1);
    look(home_, rest);
    if (!entry.starts_with('*')) return;
    for (const std::string& workspace : workspaces_) look(workspace, rest);
  };
  const catalog::List& entries = catalog::builtin().list(list);
  for (const std::string_view entry : entries.words) add(entry);
  for (const std::string_view entry : entries.patterns) add(entry);
  return found;
}

}  // namespace ambit::sandbox
