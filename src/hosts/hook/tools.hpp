#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "effects/call.hpp"

namespace ambit::hosts {

/// What a tool does with its arguments.
enum class Use : uint8_t {
  shell,  ///< `text` is the command, and `path` the folder to run it in.
  read,
  list,
  search,
  write,
  remove,
  patch,  ///< `text` is a patch in the format of `apply_patch`.
  fetch,
  fetch_each,  ///< `text` is prose with URLs in it.
  web_search,
  agent,
  no_effect,
};

/// One row of a host's table of tools. Names and arguments may list alternatives, with spaces between.
struct Tool {
  std::string_view names;
  Use use;
  std::string_view text;      ///< The argument that holds the command, pattern, URL or subagent.
  std::string_view path;      ///< The argument that holds a path, or a list of them.
  std::string_view glob;      ///< The argument that narrows a search to some files.
  std::string_view known_as;  ///< Claude Code's name for it, if that is not the usual one for its use.
};

/// A host's tool call in no host's dialect, for hooks and for readers of transcripts alike. There is one
/// call, but for a fetch of several URLs. Throws if an argument that the tool needs is missing.
std::vector<effects::Call> calls_of(std::span<const Tool> tools, std::string_view name,
                                    const json::Value& arguments, std::string_view cwd);

effects::Call mcp_call(std::string_view server, std::string_view tool, std::string_view cwd);

}  // namespace ambit::hosts
