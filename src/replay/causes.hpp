#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "replay/judge.hpp"

namespace ambit::replay {

/// Why a number of prompts remain. Secrets are masked.
struct PromptCause {
  std::string subject;     ///< A hazard, a rule, a command or a tool.
  std::string_view cause;  ///< The name of a `policy::Cause`, or `agent` where Ambit allows the call.
  std::string message;     ///< The shortest that was seen.
  size_t prompts = 0;
};

class PromptCauses {
 public:
  /// Counts the prompt under its strictest reason.
  void add(const Judgement& judgement);
  std::vector<const PromptCause*> most_frequent(size_t count) const;

 private:
  struct Entry {
    PromptCause cause;
    std::string unmasked;  ///< The start of its message, to compare others with.
  };

  std::unordered_map<std::string, Entry> causes_;
};

}  // namespace ambit::replay
