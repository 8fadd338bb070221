#pragma once

#include <string>
#include <vector>

namespace ambit::effects::git {

/// What the git commands earlier in the call may have done, and the disk does not show yet.
struct Earlier {
  struct Switch {
    std::string folder;
    std::string branch;  ///< May have holes.
  };

  std::vector<Switch> switches;
  std::string stashed;  ///< The top of the checkout whose changes were surely stashed, if any.
  std::vector<std::string> new_checkouts;
  std::vector<std::string> local_remotes;  ///< The names of new remotes that are folders.
  /// The index changed, so a file that was untracked may be tracked, or the other way round.
  bool restaged = false;
  bool added_ignored = false;
  /// Content from a stash or a commit may now be in the working tree alone.
  bool unearthed = false;
};

}  // namespace ambit::effects::git
