#pragma once

#include <string>

#include "machine/environment.hpp"
#include "policy/policy.hpp"

namespace ambit::policy {

/// The folder of each layer. An empty one is left out.
struct Folders {
  std::string managed;
  std::string user;
  std::string project;

  /// The usual ones. `project` is the project's top folder, or empty for the policy outside any project.
  static Folders of(const machine::Environment& environment, const std::string& project);
};

/// Reads and merges the layers. Throws, with the file and line, if any of them does not load.
Policy load(const Folders& folders, const machine::Environment& environment);

}  // namespace ambit::policy
