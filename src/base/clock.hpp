#pragma once

#include <cstdint>
#include <string>

namespace ambit {

/// Milliseconds since 1970.
int64_t now_ms();
/// `2027-01-02T16:43:40.407Z`. Such texts sort as the times do.
std::string utc_text(int64_t milliseconds);

}  // namespace ambit
