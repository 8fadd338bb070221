#pragma once

#include <map>
#include <string>
#include <vector>

#include "policy/engine.hpp"
#include "replay/judge.hpp"

namespace ambit::replay {

/// The distinct calls that speak for a rule or against one.
class Evidence {
 public:
  struct Case {
    effects::Call call;
    size_t prompts = 0;       ///< Those that an allow rule could spare.
    bool is_refused = false;  ///< At some time, or by the native rules of today.
    bool needs_sync = false;  ///< Its agent's hook cannot skip a prompt.
  };

  void add(const Judgement& judgement);
  const std::map<uint64_t, Case>& cases() const { return cases_; }

 private:
  std::map<uint64_t, Case> cases_;
};

struct Suggestion {
  policy::Rule rule;
  size_t saves = 0;              ///< Prompts, by itself.
  size_t saves_with_others = 0;  ///< More, in calls that also need other suggested rules.
  std::vector<std::string> examples;
  std::string admits;  ///< What else it would let through.
};

struct Suggestions {
  std::vector<Suggestion> rules;  ///< Those that save the most first.
  size_t saves = 0;               ///< All together.
  bool needs_sync = false;
};

/// A few narrow allow rules. Each figure comes from judging the calls again with the rule in the policy.
Suggestions suggest(const Evidence& evidence, policy::Engine& engine);

}  // namespace ambit::replay
