#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/span.hpp"
#include "hosts/rules/language.hpp"
#include "policy/auto_mode.hpp"
#include "policy/sources.hpp"
#include "settings/json_tree.hpp"

// The four lists as people wrote them, mistakes included, in Ambit's policy or in Claude Code's settings.

namespace ambit::automode {

using policy::AutoList;

inline constexpr std::string_view kKey = "autoMode";

struct Place {
  std::string file;
  uint32_t line = 0;
  Span span;

  std::string where() const;
};

struct Entry {
  std::string text;
  Place place;
};

/// Something written under `autoMode` that has no effect.
struct Ignored {
  Place place;
  std::string cause;
  std::string advice;
};

enum class Dialect : uint8_t { ambit, claude };

struct Lists {
  Dialect dialect;
  /// Those of all files that count, joined.
  std::array<std::vector<Entry>, std::size(policy::kAutoLists)> entries;
  std::vector<Ignored> ignored;

  std::vector<Entry>& operator[](AutoList list) { return entries[static_cast<int>(list)]; }
  const std::vector<Entry>& operator[](AutoList list) const { return entries[static_cast<int>(list)]; }
  /// Whether the list is empty or says `$defaults`.
  bool keeps_defaults(AutoList list) const;
};

/// Throws if a file is no YAML, or an entry is neither a hazard's name nor prose.
Lists read_policy_lists(std::span<const policy::Source> sources);

inline constexpr std::string_view kWronglyTyped =
    "Claude Code ignores all of `autoMode` unless each list is an array of strings";
/// The first value in Claude Code's `autoMode` of which that is true, or null.
const settings::Node* wrongly_typed(const settings::Node& section);

/// What Claude Code makes of these settings files. Never throws.
Lists read_claude_lists(std::span<const hosts::RuleSource> files);
/// The managed, user and project settings files that exist.
std::vector<hosts::RuleSource> claude_settings(const hosts::Places& places);

}  // namespace ambit::automode
