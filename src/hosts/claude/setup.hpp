#pragma once

#include <vector>

#include "hosts/setup/setup.hpp"

namespace ambit::hosts::claude {

std::vector<Edit> edits(const Setup& setup);
Inspection inspect(const Setup& setup);

}  // namespace ambit::hosts::claude
