#pragma once

#include "effects/analyse.hpp"
#include "policy/decision.hpp"
#include "policy/policy.hpp"

namespace ambit::policy {

/// The verdict on an analysed call. A pure function: `Engine` is the usual way to reach it.
Decision decide(const effects::Call& call, effects::Analysis analysis, const Policy& policy,
                const effects::World& world);

constexpr Verdict verdict_of(OnUnknown choice) {
  return choice == OnUnknown::deny  ? Verdict::deny
         : choice == OnUnknown::ask ? Verdict::ask
                                    : Verdict::unknown;
}

/// Applies `unattended`, sorts the reasons and sets the verdict. Call it again after changing the reasons.
void conclude(Decision& decision, const Policy& policy);

}  // namespace ambit::policy
