#include "sandbox/areas.hpp"

#include "base/path.hpp"
#include "catalog/tables.hpp"

namespace ambit::sandbox {
namespace {

using machine::FileType;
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

Paths cache_folders(const Finder& finder, Intent& intent) {
  Paths folders = finder.listed("cache-folders");
  for (const std::string_view entry : catalog::builtin().list("made-cache-folders").words) {
    const std::string folder = finder.resolve(entry);
    if (finder.exists(folder) || !finder.exists(std::string(path::parent(folder)))) continue;
    intent.missing_folders.push_back(folder);
    folders.push_back(folder);
  }
  std::erase_if(folders, [&](const std::string& folder) { return finder.places().is_vital(folder); });
  return folders;
}

/// By path, so that an area comes after those that hold it.
std::map<std::string, Traits> areas(const Finder& finder, Intent& intent) {
  std::map<std::string, Traits> areas;
  const auto add = [&](const Paths& paths, Traits traits) {
    for (const std::string& path : paths) areas[path] = traits;
  };
  const Rights external = outside_rights(digit(intent.mode, Scope::external));
  const Rights system = outside_rights(digit(intent.mode, Scope::system));
  const Rights workspace = digit(intent.mode, Scope::workspace);
  // Builds look at much that counts as the system's, so its files are as readable as the user's own.
  const Rights system_files = system | (external & ~kWrite);
  const Rights software = system | kRead | kExecute;
  if (system_files != external) add(finder.listed("system-folders"), {system_files});
  if (software != external) {
    add(finder.listed("installed-software"), {software});
    add(finder.listed("needed-files"), {software});
    add(finder.listed("tool-folders"), {kRead | kExecute});
  }
  add({"/"}, {external});
  add({"/dev"}, {system});
  add(finder.listed("open-devices"), {.rights = kRead | kWrite, .is_device = true});
  add(finder.listed("temp-folders"),
      {.rights = static_cast<Rights>(workspace | kRead | kWrite), .is_scratch = true});
  add(cache_folders(finder, intent), {.rights = kEverything, .is_scratch = true});
  add({finder.home()}, {external});
  add(finder.workspaces(), {workspace, true});
  if (finder.machine().type(finder.git_folder()) == FileType::directory)
    add({finder.git_folder()}, {workspace, true});
  return areas;
}

}  // namespace

void lay_out_areas(const Finder& finder, Intent& intent) {
  for (const auto& [path, traits] : areas(finder, intent)) {
    const Traits& above = intent.layout.at(path);
    if (traits.rights != above.rights || traits.is_scratch != above.is_scratch || traits.is_workspace)
      intent.layout[path].traits = traits;
  }
  if (finder.world().project.empty())
    intent.gaps.emplace_back("This folder is no project, so it is not a workspace.");
}

}  // namespace ambit::sandbox
