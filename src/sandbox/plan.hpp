#pragma once

#include <string>
#include <vector>

#include "sandbox/intent.hpp"
#include "sandbox/kernel.hpp"

namespace ambit::sandbox {

/// Landlock's rights at and beneath a path. They add up, and nothing beneath can take them away.
struct Grant {
  std::string path;
  Rights rights;
  bool lists;  ///< The names in folders may be read.
};

/// A path mounted on itself, or covered.
struct Mount {
  std::string path;
  Rights rights;             ///< With none, it is covered.
  bool is_optional = false;  ///< It only opens a place, so it may be missing.
};

/// How one kernel enforces an intent.
struct Plan {
  Kernel kernel;
  Intent intent;
  std::vector<Grant> grants;
  std::vector<Mount> mounts;  ///< Parents first, from the root. Empty without `kernel.mounts`.
  std::string temp_folder;    ///< For TMPDIR, if the usual one takes no new files.

  std::vector<std::string> left_open;  ///< Paths in the workspace that only a mount could close.
  std::vector<std::string>
      frozen_folders;                 ///< Writable, but no entry can be added or removed directly in them.
  std::vector<std::string> refusals;  ///< Why nothing may run.

  bool has_network() const { return (intent.mode & Mode{0070}) != Mode{}; }
};

Plan plan_for(Intent intent, const Kernel& kernel, const effects::World& world);

}  // namespace ambit::sandbox
