#pragma once

#include <string>

#include "automode/claude_entries.hpp"
#include "hosts/locations.hpp"
#include "settings/file_change.hpp"

namespace ambit::automode {

/// A change to `autoMode` in Claude Code's user settings. Making one writes nothing, and throws if the file
/// cannot be edited safely.
class Plan {
 public:
  /// Puts `$defaults` first in each list, and the entries last, in place of those of an earlier run.
  static Plan to_set_up(const ClaudeEntries& entries, const hosts::Places& places);
  /// Takes those entries out. A list whose other entries are unchanged becomes as it was before.
  static Plan to_reset(const hosts::Places& places);
  static Plan to_remove_all(const hosts::Places& places);

  const settings::FileChange& file() const { return file_; }
  void apply() const;

 private:
  explicit Plan(const hosts::Places& places);

  std::string home_;
  settings::FileChange file_;
  settings::FileChange receipt_;  ///< `autoMode` as it was before the first run.
};

}  // namespace ambit::automode
