#pragma once

#include <string>
#include <vector>

#include "hosts/host.hpp"

namespace ambit::hosts {

/// The latest things that the person typed in this conversation, oldest first. Hosts file tool output,
/// summaries and their own notices as the user's too: those are left out. None if the transcript cannot be
/// read.
std::vector<std::string> persons_messages(const Host& host, const HookRequest& request);

}  // namespace ambit::hosts
