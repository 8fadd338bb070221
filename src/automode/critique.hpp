#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "automode/lists.hpp"

namespace ambit::automode {

struct Finding {
  /// `missing-defaults`, `ignored`, `allow-on-hard`, `duplicate`, `contradiction`, `empty-field`,
  /// `wide-exception` or `too-long`.
  std::string_view code;
  bool is_error = false;  ///< Protection that its writer counts on is not there.
  Place place;
  std::string message;
  std::string advice;
};

/// Reviews the lists by their words alone, without a model. Findings are in the order of their files and
/// lines.
std::vector<Finding> critique(const Lists& lists);

/// The same for Claude Code's settings files, which it reads together. Never throws.
inline std::vector<Finding> critique_claude(std::span<const hosts::RuleSource> files) {
  return critique(read_claude_lists(files));
}

}  // namespace ambit::automode
