#include "replay/request.hpp"

#include <algorithm>

#include "base/path.hpp"

namespace ambit::replay {

bool Filter::passes(const hosts::Host* host) const {
  return hosts.empty() || std::ranges::count(hosts, host) > 0;
}

bool Filter::passes(const hosts::PastCall& past) const {
  const auto holds_call = [&](const std::string& folder) {
    return path::is_within(past.calls[0].cwd, folder) || path::is_within(past.calls[0].project, folder);
  };
  return passes(past.host) && past.time >= since && past.time < until &&
         (folders.empty() || std::ranges::any_of(folders, holds_call));
}

}  // namespace ambit::replay
