#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "effects/call.hpp"

namespace ambit::log {

/// Which records are wanted. An empty member lets all through.
struct Filter {
  std::vector<std::string> verdicts;
  std::vector<std::string> hosts;
  std::vector<std::string> folders;  ///< Calls whose project or working folder is in one of them.
  std::string since;                 ///< As `utc_text` writes times.
  std::string until;

  bool passes(const json::Value& record) const;
};

/// Visits this user's records, oldest first, with the line of each. Returns how many lines could not be read.
size_t read(std::string_view home,
            const std::function<void(const json::Value& record, std::string_view line)>& visit);

/// The call that a record is about, as far as the log keeps it.
effects::Call call_of(const json::Value& record);

/// A time as people type it, in the form of `Filter::since`: `90s`, `30m`, `2h`, `7d` or `1w` before `now`,
/// or a date with an optional time, which is local unless it ends in `Z`. Throws on anything else.
std::string parse_time(const std::string& text, int64_t now);
/// A record's time on this computer's clock: `2027-01-02 17:43:40`.
std::string local_time(const json::Value& record);

}  // namespace ambit::log
