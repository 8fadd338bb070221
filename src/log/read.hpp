#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "effects/call.hpp"

namespace ambit::log {

/// Visits this user's records, oldest first, with the line of each. Returns how many lines could not be read.
size_t read(std::string_view home,
            const std::function<void(const json::Value& record, std::string_view line)>& visit);

/// The call that a record is about, as far as the log keeps it.
effects::Call call_of(const json::Value& record);

/// A record's time on this computer's clock: `2027-01-02 17:43:40`.
std::string local_time(const json::Value& record);

}  // namespace ambit::log
