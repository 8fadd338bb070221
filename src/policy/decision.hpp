#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "effects/analysis.hpp"
#include "policy/rule.hpp"

namespace ambit::policy {

/// From loosest to strictest: a call's verdict is the strictest of its reasons'.
enum class Verdict : uint8_t { allow, unknown, ask, deny };

enum class Cause : uint8_t {
  limit,  ///< The call is too large or too deeply nested to judge.
  hard_hazard,
  deny_rule,
  role,
  policy_error,  ///< The policy does not load. The floor still holds, and everything else asks.
  ask_rule,
  soft_hazard,
  beyond_mode,
  unknown,
  judge,  ///< The user's judge program objected, or gave no usable answer.
};

std::string_view name_of(Verdict verdict);
std::string_view name_of(Cause cause);

/// One thing that keeps a call from being allowed.
struct Reason {
  Cause cause = Cause::unknown;
  Verdict verdict = Verdict::unknown;  ///< After `beyond`, `unknown` and `unattended` are applied.
  std::string message;                 ///< "discards uncommitted changes in docs/plan.md"
  effects::Site site;
  std::string advice;      ///< A way forward for the agent; a rule's `reason`.
  std::string suggestion;  ///< The narrowest `ambit allow …` with which a person can clear it, if any can.

  /// Whether a rule, role or setting that somebody chose is behind it. Such a reason holds in every mode of
  /// every host, as do hard hazards, limits and policy errors, for which this is false.
  bool user_set = false;
  Origin origin;     ///< Of that rule or setting.
  std::string rule;  ///< Its pattern, the hazard's name, or the setting, as in `mode 0447`.

  const catalog::Hazard* hazard = nullptr;
  bool proven = false;           ///< Lost work was found on disk, not only presumed.
  bool yields_to_judge = false;  ///< The user's judge program may clear it.
};

struct Decision {
  Verdict verdict = Verdict::unknown;
  std::vector<Reason> reasons;   ///< Strictest first. Empty exactly when the verdict is `allow`.
  std::vector<Rule> allowed_by;  ///< The allow rules that cleared something.
  effects::Analysis analysis;

  /// The call has no effect of its own and no rule names it. The verdict is `allow`, but a hook stays silent.
  bool no_opinion = false;
  bool unattended = false;         ///< The policy says so.
  std::vector<std::string> notes;  ///< Parts of the policy that were ignored, for the log.
};

}  // namespace ambit::policy
