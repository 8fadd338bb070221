#pragma once

#include <string>
#include <vector>

#include "policy/decide.hpp"
#include "policy/merge.hpp"

namespace ambit::policy {

/// Policy files as text, applied on the sample machine.
struct Layers {
  std::vector<std::string> user;
  std::string managed;
  std::string project;
  bool trusted = false;
  bool ci = false;

  Merged merged() const;
  Policy policy() const { return merged().policy; }
  Decision judge(effects::Call call) const;
  /// The verdict's name. Fails the test if the policy does not load.
  std::string verdict(effects::Call call) const;
  std::string verdict(const std::string& command) const { return verdict(effects::Call{.text = command}); }
};

effects::World sample_world();

/// A user's policy with these rules, which are written as in a YAML list in brackets.
inline Layers with_rules(const std::string& rules) {
  return {.user = {"rules: [" + rules + "]"}};
}

}  // namespace ambit::policy
