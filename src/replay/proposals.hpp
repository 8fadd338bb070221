#pragma once

#include <string>
#include <vector>

#include "effects/analyse.hpp"
#include "policy/decision.hpp"

namespace ambit::replay {

/// An allow rule that may clear a reason.
struct Proposal {
  /// From narrowest to widest.
  enum class Reach : uint8_t { exact, action, folder, program };

  policy::Rule rule;
  Reach reach = Reach::exact;
  bool is_unknown = false;  ///< It is for something that Ambit does not understand.
  std::string deed;         ///< Otherwise, what the call does: "changes something on another host".

  /// What it lets through, in sentences.
  std::string admits() const;
};

/// The narrow rules that could clear the reason, which is `unknown` or beyond the mode.
std::vector<Proposal> proposals_for(const policy::Reason& reason, const effects::Call& call,
                                    const effects::Analysis& analysis, const effects::World& world);

}  // namespace ambit::replay
