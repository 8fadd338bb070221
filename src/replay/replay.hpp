#pragma once

#include "replay/report.hpp"
#include "replay/request.hpp"

namespace ambit::replay {

/// Judges every past call again. It runs nothing and writes nothing. Throws if a policy does not load, or if
/// a file that was named cannot be read.
Report replay(const Request& request);

}  // namespace ambit::replay
