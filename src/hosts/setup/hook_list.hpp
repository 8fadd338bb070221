#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hosts/setup/setup.hpp"
#include "settings/json_tree.hpp"

namespace ambit::hosts {

/// Our entry in a list of hooks.
struct HookEntry {
  const settings::Node* group;  ///< The list's item. In a list without groups, it is the handler.
  const settings::Node* handler;
  size_t group_index;
  size_t handler_index;
  std::string program;
  std::vector<std::string> command;

  bool is_alone() const { return group == handler || (*group)["hooks"].children.size() == 1; }
};

/// A host's list of hooks, at `hooks.EVENT` in a JSON file.
struct HookList {
  std::string_view host;
  Location file;
  std::string_view event;
  /// The matcher for every tool, where handlers sit in groups of `{"matcher", "hooks"}`. Else empty.
  std::string_view matcher;
  /// The handler's JSON, with `$PROGRAM` for Ambit's path, `$LINE` for a shell line that runs the hook,
  /// `$STRICT_LINE` for one that blocks if the hook cannot run, and `$SECONDS` for the time limit.
  std::string_view handler;
  bool allows_comments = false;
  bool rejects_byte_order_mark = false;
  bool has_version = false;  ///< The file needs `"version": 1`.

  Edit edit(const Setup& setup) const;
  /// Reads the user's file. Throws if the host could not.
  settings::JsonDocument read(const Setup& setup) const;
  std::vector<HookEntry> entries(const settings::Node& root, const Setup& setup) const;
  /// The checks that hold for every list.
  Inspection inspect(const settings::JsonDocument& document, const Setup& setup) const;
};

/// A settings file that may switch hooks off. One that is missing or does not parse is empty.
settings::JsonDocument read_leniently(const std::string& path);
/// A finding about a setting that silences hooks.
Finding switched_off(const settings::JsonDocument& document, const settings::Node& setting);

}  // namespace ambit::hosts
