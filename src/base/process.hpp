#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ambit {

struct Finished {
  int status = 0;  ///< 128 and the signal's number, if one ended it.
  bool timed_out = false;
  std::string output;
  std::string errors;
};

/// The whole environment and the working directory of a program that is not to have this process's.
struct Surroundings {
  std::map<std::string, std::string> variables;
  std::string folder;
};

/// Runs a program, feeds it `input`, and collects up to 1 MiB of each stream.
/// At the time limit it is killed, with its children. Throws if it cannot be started.
Finished run_process(const std::vector<std::string>& command, std::string_view input, int timeout_ms,
                     const std::optional<Surroundings>& surroundings = std::nullopt);

/// Where PATH leads for a program's name. Relative folders in PATH do not count.
std::optional<std::string> find_program(std::string_view name);

/// This program's absolute path. A link to it on PATH is preferred, since that outlives an upgrade.
std::string own_program();

/// The path with every link followed, or unchanged if it leads nowhere.
std::string real_path(const std::string& path);

}  // namespace ambit
