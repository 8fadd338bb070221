#include "policy/gate.hpp"

#include "base/text.hpp"

namespace ambit::policy {
namespace {

std::string objection_to(const Decision& decision, std::optional<Mode> allowed) {
  const effects::Analysis& analysis = decision.analysis;
  if (!analysis.refusal.empty()) return analysis.refusal;
  for (const Reason& reason : decision.reasons) {
    if (reason.cause == Cause::hard_hazard) return concat("the command ", reason.message);
    if (reason.cause <= Cause::role) return concat("the policy refuses the command, which ", reason.message);
  }
  // Callers of this gate count a secret as a part of the system.
  const bool hides_secrets = allowed && !allowed->allows(Scope::system, Access::read);
  for (const effects::Danger& danger : analysis.dangers) {
    const bool is_secret = danger.hazard->name == "read-secret" && !danger.target.empty();
    // No digit can say where an unknown target lies.
    if ((is_secret && hides_secrets) || danger.hazard->name == "delete-unknown") {
      return concat("the command ", danger.message);
    }
  }
  if (analysis.unknowns.empty()) return "";
  return concat("the command is not fully understood: ", analysis.unknowns[0].message);
}

}  // namespace

Gate gate(const Decision& decision, std::optional<Mode> allowed) {
  const Mode required = decision.analysis.required();
  const bool is_covered = !allowed || allowed->covers(required);
  Gate answer{.objection = is_covered ? objection_to(decision, allowed) : ""};
  if (allowed && (!is_covered || !answer.objection.empty())) {
    answer.block_message =
        concat("Error: command blocked by bash safety policy (required=", required.digits(),
               " allowed=", allowed->digits(),
               "; mode=system/external/network/workspace bits=4:read,2:write,1:execute)");
  }
  return answer;
}

}  // namespace ambit::policy
