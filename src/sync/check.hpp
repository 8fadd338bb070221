#pragma once

#include "sync/translation.hpp"

namespace ambit::sync {

/// Puts commands to the host's matcher, with `merged` in force, to see that it lets through nothing that the
/// policy or the user's `own` rules restrict. Where one of our entries is at fault, which is one with
/// `generated` set, the translation is mended and this returns false. Other gaps go into its outcomes.
bool check_merged(const Intent& intent, const Target& target, const hosts::RuleSet& own,
                  const hosts::RuleSet& merged, Translation& translation);

}  // namespace ambit::sync
