#pragma once

#include <string>

namespace ambit::machine {

/// The only facts that a decision takes from the process's environment.
struct Environment {
  std::string home;
  std::string config_home;  ///< `$XDG_CONFIG_HOME`, or `~/.config`.
  std::string temp_folder;  ///< `$TMPDIR` as given. It counts only beneath a system temp folder.

  /// Throws if HOME is not an absolute path.
  static Environment of_this_process();
};

/// The process's working directory. Throws if it is gone.
std::string working_directory();

}  // namespace ambit::machine
