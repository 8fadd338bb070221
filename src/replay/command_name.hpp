#pragma once

#include <string>
#include <vector>

#include "effects/analysis.hpp"

namespace ambit::replay {

/// The words that say which command a step is, without its arguments: `gh pr comment`.
struct CommandName {
  std::vector<std::string> words;
  bool is_catalogued = false;
  /// The words name one action of a program that has several, and not a group such as `gh pr`.
  bool is_one_action = false;
  /// Its arguments are, or may be, a command, code or another language.
  bool is_open_ended = false;
};

CommandName name_of(const effects::Step& step);

}  // namespace ambit::replay
