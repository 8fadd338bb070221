#pragma once

#include "hosts/hook/tools.hpp"

namespace ambit::hosts::copilot {

/// `calls_of` for Copilot, whose arguments may come as text: JSON from older releases, and a bare patch.
std::vector<effects::Call> calls_in(std::string_view tool, const json::Value& arguments,
                                    const std::string& cwd);

}  // namespace ambit::hosts::copilot
