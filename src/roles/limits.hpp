#pragma once

#include <string>
#include <vector>

#include "policy/role.hpp"
#include "roles/targets.hpp"

namespace ambit::roles {

/// One thing that a role forbids, and which controls are able to hold it.
struct Limit {
  /// `on_request` is held by leaving the tool out, which is done only where the hook cannot ask.
  enum class InList : uint8_t { no, yes, by_server, on_request };

  std::string text;
  InList in_list = InList::no;
  bool by_hook = true;
  bool by_kernel = false;
  bool is_on_search = false;  ///< It concerns web search.

  /// "tool list", "hook", "tool list, hook" or "nothing".
  std::string enforcers_on(const Target& target) const;
};

std::vector<Limit> limits_of(const policy::Role& role);

/// What `ambit role show` prints.
std::string describe(const policy::Role& role, const policy::Policy& policy);

}  // namespace ambit::roles
