#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "effects/analyse.hpp"
#include "policy/path_pattern.hpp"

namespace ambit::sandbox {

using Paths = std::vector<std::string>;

/// Finds the files that lists and rules stand for. The kernel knows files, not patterns.
class Finder {
 public:
  explicit Finder(const effects::World& world);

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
  Paths listed(std::string_view list, const std::function<bool(std::string_view)>& matters) const;

  /// Where a rule's matches can be.
  struct Reach {
    std::string folder;  ///< Before the first star, as written. Empty if it matches at any depth.
    bool is_one_path;
  };
  Reach reach_of(const policy::Rule& rule) const;
  /// The topmost matches that exist. Throws if there are too many files to search.
  Paths matches(const policy::Rule& rule) const;

  /// A pattern for any depth is searched for in the workspaces, and this far into the home folder.
  static constexpr int kHomeDepth = 3;

 private:
  struct Search;
  machine::FileType type_in(const std::string& folder, std::string_view name) const;
  void expand(const std::string& folder, std::string_view pattern, Paths& found) const;
  void walk(const std::string& folder, int depth, Search& search) const;

  const effects::World& world_;
  const machine::Machine& machine_;
  policy::Anchors anchors_;
  std::string home_;
  Paths workspaces_;
  std::string git_folder_;
};

}  // namespace ambit::sandbox
