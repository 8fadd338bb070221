#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "machine/checkout.hpp"

namespace ambit::machine::git {

/// A repository's branches and tags, loose and packed. Names are full (`refs/heads/main`) and ids
/// hexadecimal.
class Refs {
 public:
  Refs(const Machine& machine, GitFolders folders) : machine_(&machine), folders_(std::move(folders)) {}

  const GitFolders& folders() const { return folders_; }
  /// False outside a repository, and for the reftable format. Then no ref seems to exist.
  bool are_readable() const;
  /// The id that a ref leads to. Empty if there is no such ref.
  std::string resolve(std::string name) const;
  /// The ref that a symbolic ref names. Empty for any other.
  std::string target(const std::string& name) const;
  /// Whether a short name such as `main`, `v1.0` or `origin/main` is a ref.
  bool knows(std::string_view short_name) const;
  /// The branch that the remote's HEAD was last seen to name. Empty if that is not recorded.
  std::string default_branch(std::string_view remote) const;
  /// The ids of all branches, remote branches and tags. Symbolic refs are left out.
  std::map<std::string, std::string> all() const;

 private:
  std::string loose(const std::string& name) const;
  const std::string& packed() const;
  void add_loose(const std::string& folder, std::map<std::string, std::string>& refs) const;

  const Machine* machine_;
  GitFolders folders_;
  mutable std::optional<std::string> packed_;
};

}  // namespace ambit::machine::git
