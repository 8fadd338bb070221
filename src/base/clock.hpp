#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ambit {

/// Milliseconds since 1970.
int64_t now_ms();
/// `2027-01-02T16:43:40.407Z`. Such texts sort as the times do.
std::string utc_text(int64_t milliseconds);
/// The way back. The fraction is optional, and an offset such as `+01:00` may stand for the `Z`. 0 for other
/// text.
int64_t parse_utc(std::string_view text);

}  // namespace ambit
