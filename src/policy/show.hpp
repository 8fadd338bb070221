#pragma once

#include <string>

#include "policy/policy.hpp"

namespace ambit::policy {

/// The effective policy as YAML that is safe to print, with each value's file and line in a comment.
std::string show(const Policy& policy);

}  // namespace ambit::policy
