#pragma once

#include <vector>

#include "hosts/setup/setup.hpp"

namespace ambit::hosts::codex {

std::vector<Edit> edits(const Setup& setup);
Inspection inspect(const Setup& setup);

}  // namespace ambit::hosts::codex
