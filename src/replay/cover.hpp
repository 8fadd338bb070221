#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Choosing few rules that together clear many calls. A call's prompts go only once all its reasons are
// cleared.

namespace ambit::replay {

struct Need {
  size_t prompts = 0;
  uint64_t reasons = 0;  ///< One bit for each.
};

/// What one rule does for one call.
struct Clearing {
  size_t need;
  uint64_t reasons;
};
using Clearings = std::vector<Clearing>;

struct Choice {
  size_t rule;
  size_t saves = 0;
  size_t saves_with_others = 0;
  std::vector<size_t> needs;  ///< Those that it has a part in meeting.
};

struct Cover {
  std::vector<Choice> choices;  ///< Those that save the most first.
  size_t saves = 0;
};

/// Up to `most` rules, each of which has a part in saving at least `least` prompts. On a tie, the earlier
/// wins.
Cover choose_cover(std::span<const Need> needs, std::span<const Clearings> rules, size_t most, size_t least);

}  // namespace ambit::replay
