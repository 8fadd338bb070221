#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "effects/world/places.hpp"
#include "policy/path_pattern.hpp"

namespace ambit::sandbox {

using Paths = std::vector<std::string>;

/// Finds the places that a sandbox is made of, and the files that the catalogue's lists stand for.
class Finder {
 public:
  explicit Finder(const effects::World& world);
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;

  const effects::World& world() const { return world_; }
  const effects::Places& places() const { return places_; }
  const machine::Machine& machine() const { return machine_; }
  const policy::Anchors& anchors() const { return anchors_; }
  const std::string& home() const { return home_; }
  /// The project and the added workspaces.
  const Paths& workspaces() const { return workspaces_; }
  /// Where the project's hooks and configuration are. Empty outside git.
  const std::string& git_folder() const { return git_folder_; }

  /// With links followed, and `~` filled in.
  std::string resolve(std::string_view path) const;
  bool exists(const std::string& path) const;

  /// What exists of a list in catalog/lists/. An entry for any folder is looked for at the top of the home
  /// folder and of each workspace. Only places for which `matters` holds are looked at.
  Paths listed(std::string_view list, const std::function<bool(std::string_view)>& matters = {}) const;

 private:
  machine::FileType type_in(const std::string& folder, std::string_view name) const;
  void expand(const std::string& folder, std::string_view pattern, Paths& found) const;

  const effects::World& world_;
  const machine::Machine& machine_;
  effects::Disk disk_{machine_};
  effects::Places places_{world_, disk_};
  policy::Anchors anchors_;
  std::string home_;
  Paths workspaces_;
  std::string git_folder_;
};

}  // namespace ambit::sandbox
