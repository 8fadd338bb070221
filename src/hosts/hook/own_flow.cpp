#include "hosts/hook/own_flow.hpp"

#include <algorithm>
#include <set>

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "machine/checkout.hpp"
#include "machine/real_machine.hpp"

namespace ambit::hosts {
namespace {

bool only_writes_notes(const Host& host, const effects::Analysis& analysis, const Places& places) {
  if (host.notes.empty()) return false;
  const std::string folder = real_path(places[{host.installer.folder}]);
  const std::vector<std::string_view> patterns = split(host.notes);
  return std::all_of(analysis.effects.begin(), analysis.effects.end(), [&](const effects::Effect& effect) {
    if (kDefaultMode.allows(effect.scope, effect.access)) return true;
    if (effect.access != Access::write || has_hole(effect.target) || !path::is_within(effect.target, folder))
      return false;
    const std::string inside = concat(path::relative_to(effect.target, folder), "/");
    return std::any_of(patterns.begin(), patterns.end(),
                       [&](std::string_view pattern) { return matches_stars(pattern, inside); });
  });
}

/// Where a host may look for a project's rules. A linked worktree shares those of its main checkout.
std::set<std::string> project_folders(const effects::Call& call, const std::string& project) {
  std::set<std::string> folders{project, call.start()};
  const std::string git = machine::common_git_folder(machine::RealMachine(), project);
  if (git.ends_with("/.git")) folders.emplace(path::parent(git));
  return folders;
}

}  // namespace

bool has_hosts_leave(const Host& host, const effects::Call& call, const effects::Analysis& analysis,
                     const std::string& project) {
  Places places = Places::of_this_process("");
  if (only_writes_notes(host, analysis, places)) return true;
  // A repository's rules count only where the host, left to itself, asks unless the user trusts them.
  if (!host.abilities.ask) return host.allows(call, places);
  for (const std::string& folder : project_folders(call, project)) {
    places.project = folder;
    if (host.allows(call, places)) return true;
  }
  return false;
}

}  // namespace ambit::hosts
