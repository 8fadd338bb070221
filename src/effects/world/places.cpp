#include "effects/world/places.hpp"

#include "base/home.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "machine/checkout.hpp"

namespace ambit::effects {

using catalog::is_listed;

const std::string& Places::home() const {
  if (home_.empty()) {
    const std::string& given = world_.environment.home;
    // The project's path is free of links, so a home folder above it is too.
    home_ = path::is_within(world_.project, given) ? given
                                                   : disk_.resolve("/", given).value_or(Place{given}).path;
  }
  return home_;
}

std::string Places::key_of(std::string_view path) const {
  const bool at_home = home() != "/" && path::is_within(path, home());
  if (at_home) path.remove_prefix(home().size());
  std::string key(path.size() + (at_home ? 1 : 0) + (path == "/" ? 0 : 1), '/');
  if (at_home) key[0] = '~';
  std::transform(path.begin(), path.end(), key.begin() + (at_home ? 1 : 0),
                 [](char c) { return to_lower(c); });
  return key;
}

bool Places::is_in(catalog::ListName list, std::string_view path) const {
  return is_listed(list, key_of(path));
}

std::string_view Places::temp_folder_of(std::string_view path) const {
  for (const std::string_view folder : catalog::builtin().list("temp-folders").words) {
    if (!path::is_within(path, folder)) continue;
    const auto is_inner = [&](std::string_view other) {
      return other.size() > folder.size() && path::is_within(path, other);
    };
    if (is_inner(world_.project) || is_inner(home())) return {};
    const std::string& own = world_.environment.temp_folder;
    return is_inner(own) ? own : folder;
  }
  return {};
}

std::string Places::workspace_of(std::string_view path) const {
  if (path::is_within(path, world_.project)) return world_.project;
  for (const auto* folders : {&world_.extra_workspaces, &new_worktrees_}) {
    for (const std::string& folder : *folders) {
      if (path::is_within(path, folder)) return folder;
    }
  }
  if (world_.project.empty()) return {};
  const machine::Machine& machine = *world_.machine;
  const std::string top = machine::find_checkout(machine, std::string(fixed_part(path)));
  if (top.empty() || is_vital(top)) return {};
  const std::string shared = machine::common_git_folder(machine, top);
  return !shared.empty() && shared == machine::common_git_folder(machine, world_.project) ? top : "";
}

Scope Places::scope_of(std::string_view path, Access access) const {
  if (path::is_within(path, world_.project) || path::is_within_any(path, world_.extra_workspaces))
    return Scope::workspace;
  if (!temp_folder_of(path).empty()) return Scope::workspace;
  const std::string key = key_of(path);
  const bool installed = is_listed("installed-software", key);
  if (installed && access != Access::write) return Scope::external;
  if (!workspace_of(path).empty()) return Scope::workspace;
  // A wildcard in the root could be any of the system's folders.
  const bool system = installed || is_listed("system-folders", key) || fixed_part(path) == "/";
  return system ? Scope::system : Scope::external;
}

bool Places::is_secret(std::string_view path) const {
  const std::string_view name = path::name(path);
  if (is_secret_name(name)) return has_hole(path) || disk_.type(std::string(path)) != FileType::directory;
  // Inside a project, every store is in a hidden folder.
  if (path::is_within(path, world_.project) && !contains(path, "/.")) return false;
  const std::string key = key_of(path);
  return is_listed("secret-paths", key) && !is_listed("public-paths", key) &&
         !is_listed("public-names", to_lower(name));
}

bool Places::is_installed(std::string_view path) const {
  if (path::is_within(path, world_.project)) return false;
  const std::string key = key_of(path);
  return is_listed("installed-software", key) || is_listed("tool-folders", key);
}

bool Places::is_vital(std::string_view path) const {
  if (path::is_within(home(), path)) return true;
  const std::string key = key_of(path);
  const std::string_view above = path::parent(path);
  if (above == "/") return is_listed("installed-software", key) || is_listed("system-folders", key);
  return is_listed("vital-folders", key) || above == "/home" || above == "/Users";
}

std::string_view Places::protection_of(std::string_view path) const {
  const std::string& config_home = world_.environment.config_home;
  if (path::is_within_any(path, world_.policy_folders)) return "agent-settings";
  std::string key = key_of(path);
  if (path::is_within(path, config_home))
    key = to_lower(concat("~/.config", path.substr(config_home.size()), "/"));
  if (is_listed("agent-settings", key)) return "agent-settings";
  return is_listed("start-up-files", key) ? "persistence" : "";
}

std::string Places::shown(std::string_view path) const {
  if (path != world_.project && path::is_within(path, world_.project)) {
    return show_holes(path::relative_to(path, world_.project));
  }
  return show_holes(with_tilde(path, home()));
}

bool is_secret_name(std::string_view name) {
  std::string key = to_lower(name);
  std::erase_if(key, is_hole);
  return is_listed("secret-names", key) && !is_listed("public-names", key);
}

bool is_secret_variable(std::string_view name) {
  const std::string key = to_lower(name);
  return is_listed("secret-variables", key) && !is_listed("public-variables", key);
}

}  // namespace ambit::effects
