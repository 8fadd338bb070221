#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace ambit::effects {

/// What recursive searches came upon, so that a batch of calls walks each folder once.
struct SearchMemory {
  struct Walk {
    std::vector<std::string> secret_files;
    size_t visits = 0;  ///< The call's, once this walk was over.
    bool is_complete = true;
  };

  /// By the folder and all else that steers the walk.
  std::unordered_map<std::string, Walk> walks;
};

}  // namespace ambit::effects
