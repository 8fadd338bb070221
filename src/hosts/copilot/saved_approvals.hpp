#pragma once

#include "effects/call.hpp"
#include "hosts/locations.hpp"

namespace ambit::hosts::copilot {

/// Whether the commands that the user told Copilot CLI to stop asking about, in this project, cover the call.
bool is_approved(const effects::Call& call, const Places& places);

}  // namespace ambit::hosts::copilot
