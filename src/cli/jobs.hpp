#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "base/terminal.hpp"
#include "cli/command.hpp"

// What `init` and `uninstall` share: changes to several agents' files, with one question for all.

namespace ambit::cli {

inline constexpr Option kYesOption{"--yes", "", "Do not ask first"};
inline constexpr Option kDryRunOption{"--dry-run", "", "Show the change and stop"};

struct Planned {
  std::string diff;
  std::function<void()> apply;
};

struct Job {
  std::string_view agent;  ///< Its title.
  /// Writes nothing. It is called again just before the change is made, as an earlier job may share a file.
  std::function<Planned()> plan;
  std::function<void(bool changed)> done;
};

/// Shows, confirms and makes the changes. One job's trouble does not stop the others. Returns the exit
/// status.
int carry_out(std::span<const Job> jobs, const Arguments& arguments);

void print_state(std::string_view title, Style style, std::string_view state);
/// Safe to print, and indented, line by line.
std::string indented(std::string_view text);

}  // namespace ambit::cli
