#pragma once

#include <string>
#include <vector>

#include "sync/intent.hpp"
#include "sync/record.hpp"
#include "sync/target.hpp"

namespace ambit::sync {

/// A target's file as it is now, among the host's other files.
struct Present {
  std::string text;
  Record record;
  std::vector<hosts::RuleFile> read_earlier;
  std::vector<hosts::RuleFile> read_later;
};

struct Merged {
  std::string text;
  Record record;
  bool has_marked_part = false;   ///< Then the file itself says which entries are ours.
  std::vector<Outcome> outcomes;  ///< They point into the intent.
  std::vector<std::string> notes;
};

/// The file with the policy's entries beside the user's own, checked through the host's matcher. It touches
/// no disk. Throws if the host would not read the file.
Merged merge(const Intent& intent, const Target& target, const Present& present);

}  // namespace ambit::sync
