#pragma once

#include <string>
#include <vector>

#include "hosts/rules/language.hpp"

namespace ambit::sync {

/// A host's entry in the policy's terms. An allow matches no more than the entry, and an ask or a deny no
/// less.
struct PolicyRules {
  std::vector<policy::Rule> rules;
  std::string loss;  ///< Completes "this entry …", if the rules say something else.
};

/// With `is_default`, an entry for all calls on its topic becomes the fallback.
PolicyRules policy_rules_of(const hosts::NativeRule& entry, bool is_default);

}  // namespace ambit::sync
