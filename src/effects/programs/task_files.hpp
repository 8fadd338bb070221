#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// Just enough of each task runner's language to find the shell text that a task runs.

namespace ambit::effects {

struct Task {
  struct Line {
    std::string text;  ///< Shell text, with holes for what the runner would fill in.
    size_t number;
  };

  std::vector<std::string> needs;
  std::vector<Line> lines;
};

struct TaskFile {
  std::map<std::string, Task, std::less<>> tasks;
  std::string first;  ///< The task that runs when none is named.
};

/// `overrides` are the `NAME=value` words of the command line.
TaskFile read_makefile(std::string_view text, std::string_view folder,
                       const std::vector<std::string_view>& overrides);
TaskFile read_justfile(std::string_view text);
TaskFile read_mise_file(std::string_view text);

}  // namespace ambit::effects
