#include "hosts/hook/answer.hpp"

#include <algorithm>

namespace ambit::hosts {
namespace {

using policy::Cause;
using policy::Reason;
using policy::Verdict;

bool is_beyond_default_mode(const Reason& reason) {
  return reason.cause == Cause::beyond_mode && !reason.user_set;
}

/// Whether the reason stops a call on a host with this stance.
bool holds(const Reason& reason, Stance stance) {
  if (reason.verdict != Verdict::ask) return reason.verdict == Verdict::deny;
  if (is_beyond_default_mode(reason)) return stance == Stance::prompts || stance == Stance::refuses;
  if (reason.cause != Cause::soft_hazard || reason.user_set || stance != Stance::classifies) return true;
  // The classifier sees neither the disk, nor that its own limits are at stake.
  return reason.proven ||
         (reason.hazard != nullptr && reason.hazard->group == catalog::HazardGroup::own_limits);
}

bool may_allow(const policy::Decision& decision, const HookRequest& request) {
  if (decision.no_opinion || request.keep_prompt || request.event != Event::before_tool) return false;
  return request.stance == Stance::prompts || (request.stance == Stance::refuses && decision.unattended);
}

}  // namespace

Position position_on(const policy::Decision& decision, const HookRequest& request, Abilities abilities,
                     const std::function<bool()>& has_hosts_leave) {
  if (decision.verdict == Verdict::allow) {
    return {abilities.allow && may_allow(decision, request) ? Answer::allow : Answer::nothing};
  }
  const bool denies = decision.verdict == Verdict::deny;
  if (!denies && request.event == Event::before_prompt) return {};

  Position position{denies ? Answer::deny : Answer::ask};
  for (const Reason& reason : decision.reasons) {
    if (holds(reason, request.stance)) position.reasons.push_back(reason);
  }
  if (denies) return position;
  if (position.reasons.empty()) return {};
  if (std::all_of(position.reasons.begin(), position.reasons.end(), is_beyond_default_mode) &&
      has_hosts_leave())
    return {};
  return position;
}

}  // namespace ambit::hosts
