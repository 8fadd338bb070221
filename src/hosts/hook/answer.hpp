#pragma once

#include <functional>
#include <vector>

#include "hosts/host.hpp"
#include "policy/decision.hpp"

namespace ambit::hosts {

struct Position {
  Answer answer = Answer::nothing;
  std::vector<policy::Reason> reasons;  ///< Those behind an ask or a deny.
};

/// What the hook should say about a decision, so that nobody's setup becomes less safe and no prompt that
/// they got rid of comes back. An ask is left as it is, even for a host that cannot ask.
/// `has_hosts_leave` reads the host's settings, so it is called only if the answer hangs on it.
Position position_on(const policy::Decision& decision, const HookRequest& request, Abilities abilities,
                     const std::function<bool()>& has_hosts_leave);

}  // namespace ambit::hosts
