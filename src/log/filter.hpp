#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "effects/call.hpp"

namespace ambit::log {

/// Which past calls are wanted, in the log or in a transcript. An empty list lets all through.
struct Filter {
  std::vector<std::string_view> hosts;
  std::vector<std::string> folders;  ///< Calls whose project or working folder is in one of them.
  int64_t since = 0;                 ///< In milliseconds since 1970.
  int64_t until = INT64_MAX;

  bool wants_host(std::string_view name) const;
  bool wants_folder_of(const effects::Call& call) const;
  bool wants_time(int64_t time) const { return time >= since && time < until; }
  bool has_period() const { return since != 0 || until != INT64_MAX; }
};

/// A time as people type it: `90s`, `30m`, `2h`, `7d` or `1w` before `now`, or a date with an optional time,
/// which is local unless it ends in `Z` or an offset. Throws on anything else.
int64_t parse_time(std::string_view text, int64_t now);

}  // namespace ambit::log
