#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "machine/repository.hpp"

namespace ambit::machine::git {

inline constexpr std::chrono::milliseconds kTimeLimit{1000};

/// Reads the checkout at `top` in this process, so that nothing which the repository configures is run. It
/// reads each part when first asked, and remembers it. Null if `top` is no checkout. The time limit is for
/// each question.
std::unique_ptr<Repository> open_repository(const std::string& top,
                                            std::chrono::nanoseconds time_limit = kTimeLimit);

}  // namespace ambit::machine::git
