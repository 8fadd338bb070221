#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ambit::effects {

/// One tool call, in no host's dialect.
struct Call {
  enum class Kind {
    shell,   ///< `text` is the command.
    read,    ///< Shows the content of `paths`.
    list,    ///< Shows names beneath `paths` (or `cwd`); `text` is the glob.
    search,  ///< Shows the lines that match the regex `text` beneath `paths` (or `cwd`).
    write,   ///< Writes `paths` and deletes `removed_paths`.
    fetch,   ///< `text` is the URL.
    web_search,
    mcp,        ///< `text` is `server__tool`.
    agent,      ///< Starts the subagent `text`. No effect of its own.
    no_effect,  ///< Skills, to-do lists, questions, plan tools.
    other,      ///< A tool that we do not know, PowerShell included.
  };

  Kind kind = Kind::shell;
  std::string tool;  ///< Claude Code's name for the tool where it has one, else the host's.
  std::string text;
  std::vector<std::string> paths;
  std::vector<std::string> removed_paths;
  std::string file_glob;  ///< Narrows a search to some files.

  std::string cwd;         ///< Absolute.
  std::string project;     ///< Where the agent was started, if the host says. Otherwise `cwd` stands in.
  std::string agent_name;  ///< The subagent that makes the call, if any.
  /// When the conversation began, in nanoseconds since 1970. Only deletions ask.
  std::function<std::optional<int64_t>()> conversation_start;

  /// The folder whose project and policy apply.
  const std::string& start() const { return project.empty() ? cwd : project; }
};

}  // namespace ambit::effects
