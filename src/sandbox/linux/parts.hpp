#pragma once

#include <string_view>

#include "sandbox/plan.hpp"

// The steps of `confine`, in its order. Each throws unless it took hold.

namespace ambit::sandbox {

bool can_have_mounts();
void apply_mounts(const Plan& plan);

int landlock_version();
void apply_landlock(const Plan& plan);

bool has_seccomp();
void apply_seccomp(const Plan& plan);

/// Throws the system's error if the call's result is negative.
void require(long result, std::string_view action, std::string_view subject);

}  // namespace ambit::sandbox
