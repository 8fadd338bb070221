#pragma once

#include <string>
#include <vector>

#include "hosts/rules/language.hpp"

namespace ambit::audit {

/// A file that a host would load. It need not exist.
struct Input {
  enum class Kind : uint8_t {
    settings,
    plugin_settings,
    skill,  ///< Or a command.
    agent,
    script,  ///< It may start an agent with flags.
  };

  std::string path;
  Kind kind = Kind::settings;
  const hosts::RuleLanguage* host = nullptr;
  hosts::Level level = hosts::Level::project;
  bool in_plugin = false;
  std::string project;  ///< The folder whose settings apply with it. Empty for the user's and managed files.
};

/// A file or folder that was not examined.
struct Omission {
  std::string path;
  std::string cause;
};

struct Inputs {
  std::vector<Input> files;  ///< Each once: managed, then the user's, then the projects'.
  std::vector<Omission> skipped;
  std::vector<Omission> unreadable;
};

/// What to audit.
struct Target {
  hosts::Places places;
  std::vector<std::string> paths;  ///< Folders are searched throughout.
  bool has_folder = false;
  bool with_user = true;  ///< Also the user's and the managed files.

  /// Throws if the path, which is absolute, does not exist.
  void add_path(const std::string& path);
};

Inputs find_inputs(const Target& target);

/// The project of an audit without a path: what PERMISSION_HYGIENE_SCAN_ROOT names, else the git top level,
/// else CLAUDE_PROJECT_DIR. Throws if there is none, so that a job in the wrong folder cannot pass.
std::string default_root();

}  // namespace ambit::audit
