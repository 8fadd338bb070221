#include "policy/decision.hpp"

namespace ambit::policy {

std::string_view name_of(Verdict verdict) {
  constexpr std::string_view kNames[] = {"allow", "unknown", "ask", "deny"};
  return kNames[static_cast<int>(verdict)];
}

std::string_view name_of(Cause cause) {
  constexpr std::string_view kNames[] = {"limit",    "hard-hazard", "deny-rule",   "role",    "policy-error",
                                         "ask-rule", "soft-hazard", "beyond-mode", "unknown", "judge"};
  return kNames[static_cast<int>(cause)];
}

}  // namespace ambit::policy
