#pragma once

#include <string>
#include <string_view>

#include "sandbox/plan.hpp"

namespace ambit::sandbox {

/// What the plan enforces and what it cannot, for people.
std::string explain(const Plan& plan, std::string_view home);

}  // namespace ambit::sandbox
