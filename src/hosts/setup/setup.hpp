#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hosts/locations.hpp"

namespace ambit::hosts {

/// Generous, because most hosts let a call through when its hook runs out of time.
inline constexpr int kHookSeconds = 60;

struct Setup {
  Places places;
  std::string program;  ///< Ambit's absolute path.

  static Setup of_this_process();
};

/// How the hook goes into one file and comes out again. Both throw on text that they cannot edit safely.
struct Edit {
  std::string path;
  /// Adds the hook, or brings it up to date. The text is empty for a new file.
  std::function<std::string(const std::string& text)> add;
  /// `original` is the text before the hook first went in, and tells which containers are the user's.
  std::function<std::string(const std::string& text, const std::string& original)> remove;
};

/// Something that would silence a hook.
struct Finding {
  std::string problem;
  std::string fix;

  bool operator==(const Finding&) const = default;
};

struct Inspection {
  std::string program;               ///< The one that the host's files name. Empty if they have no hook.
  std::vector<std::string> command;  ///< What the host would start.
  std::vector<Finding> findings;
  std::string_view removed_by;  ///< The command that takes the hook out, if `ambit init` did not put it in.
};

struct Installer {
  Folder folder;              ///< The agent is here if this folder is,
  std::string_view programs;  ///< or if one of these programs is on PATH.
  std::vector<Edit> (*edits)(const Setup& setup);
  /// Throws if a file that it needs does not parse.
  Inspection (*inspect)(const Setup& setup);
  /// The host's payload for a shell command, with `$COMMAND`, `$CWD` and `$SESSION` for JSON strings.
  std::string_view trial;
};

/// The fix for whatever installing again would mend.
std::string run_init(std::string_view host);

}  // namespace ambit::hosts
