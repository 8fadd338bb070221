#pragma once

#include <string>
#include <vector>

#include "policy/sources.hpp"
#include "roles/targets.hpp"
#include "settings/file_change.hpp"

namespace ambit::roles {

/// The changes that give a host an agent, and bind the agent's name to its role in the policy.
class Installation {
 public:
  struct Request {
    Agent agent;
    std::vector<const Target*> targets;
    bool in_project = false;
    bool replaces_others = false;  ///< Also an agent of that name that somebody else wrote.
  };

  /// Changes nothing yet. Throws if any part cannot be done.
  Installation(const Request& request, const hosts::Places& places, const policy::Folders& folders);

  /// The policy's comes first, so that no agent exists without its role.
  const std::vector<settings::FileChange>& changes() const { return changes_; }
  void apply() const;

 private:
  /// Returns whether the name was bound already.
  bool bind(const Request& request, const policy::Folders& folders);

  std::string home_;
  std::vector<settings::FileChange> changes_;
  std::string pinned_folder_;  ///< A project's policy stays trusted.
  std::string pin_;
};

}  // namespace ambit::roles
