#pragma once

#include <memory>
#include <string>
#include <vector>

#include "effects/analysis.hpp"
#include "effects/call.hpp"
#include "machine/environment.hpp"
#include "machine/machine.hpp"

namespace ambit::catalog {
struct Catalog;
}

namespace ambit::effects {

struct SearchMemory;

/// Where calls are judged. Make one with `locate`, and keep it for all calls from the same folder.
struct World {
  const machine::Machine* machine = nullptr;
  machine::Environment environment;
  /// The git top level, or the starting folder outside git. Empty if that is the home folder, the root or a
  /// system folder, which are never a workspace.
  std::string project;

  // A policy may add these.
  std::vector<std::string> extra_workspaces;       ///< Absolute paths.
  std::vector<std::string> policy_folders;         ///< Protected like the usual ones.
  const catalog::Catalog* own_programs = nullptr;  ///< Consulted before the built-in catalogue.

  std::shared_ptr<SearchMemory>
      searches;  ///< Optional: for a machine whose files are taken to stay as they are.
};

/// The world of an agent that was started in `folder`.
World locate(const machine::Machine& machine, const machine::Environment& environment,
             const std::string& folder);

/// Works out what the call would do. It runs nothing.
Analysis analyse(const Call& call, const World& world);

}  // namespace ambit::effects
