#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/tables.hpp"
#include "effects/analyse.hpp"
#include "effects/world/disk.hpp"

namespace ambit::effects {

/// What resolved paths mean to the policy. The knowledge is in catalog/lists/.
class Places {
 public:
  Places(const World& world, const Disk& disk) : world_(world), disk_(disk) {}

  Scope scope_of(std::string_view path, Access access) const;
  /// The top of the project, linked worktree or added workspace that holds the path, or empty.
  std::string workspace_of(std::string_view path) const;
  /// Counts a linked worktree that the call is about to make.
  void add_worktree(std::string top) { new_worktrees_.push_back(std::move(top)); }
  /// The shared temp folder that holds the path, or empty. A project or home folder inside one is not temp.
  std::string_view temp_folder_of(std::string_view path) const;

  /// Whether the path is in the named list of paths.
  bool is_in(catalog::ListName list, std::string_view path) const;
  bool is_secret(std::string_view path) const;
  /// Whether programs here were put there by an installer, so that their names can be trusted.
  bool is_installed(std::string_view path) const;
  /// The root, a system folder, the home folder or one above it.
  bool is_vital(std::string_view path) const;
  /// The hazard of changing the path, or empty.
  std::string_view protection_of(std::string_view path) const;

  /// The path for a message: from the project or the home folder where it can be.
  std::string shown(std::string_view path) const;
  /// With links followed.
  const std::string& home() const;

 private:
  std::string key_of(std::string_view path) const;

  const World& world_;
  const Disk& disk_;
  std::vector<std::string> new_worktrees_;
  mutable std::string home_;
};

/// Whether a file of this name holds secrets. Holes count as empty.
bool is_secret_name(std::string_view name);
bool is_secret_variable(std::string_view name);

}  // namespace ambit::effects
