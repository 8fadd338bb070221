#include "log/filter.hpp"

#include <algorithm>
#include <ctime>
#include <optional>

#include "base/clock.hpp"
#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::log {
namespace {

std::optional<int64_t> seconds_in(std::string_view duration) {
  constexpr std::string_view kUnits = "smhdw";
  constexpr int64_t kSeconds[] = {1, 60, 3600, 86'400, 604'800};
  const size_t unit = duration.empty() ? kUnits.npos : kUnits.find(duration.back());
  const std::string count(duration.substr(0, duration.size() - 1));
  if (unit == kUnits.npos || !is_number(count) || count.size() > 9) return std::nullopt;
  return std::stoll(count) * kSeconds[unit];
}

/// In milliseconds since 1970.
std::optional<int64_t> moment_in(std::string_view text) {
  // Such times are pasted from the log or a transcript.
  const bool has_zone = text.find_first_of("Z+-", sizeof "2027-01-31") != text.npos;
  if (const int64_t pasted = parse_utc(text); pasted > 0 && has_zone) return pasted;

  const bool is_utc = text.ends_with('Z');
  const std::string plain = replace_all(text.substr(0, text.size() - is_utc), "T", " ");
  for (const char* format : {"%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M", "%Y-%m-%d"}) {
    std::tm parts = {};
    parts.tm_isdst = -1;
    const char* end = ::strptime(plain.c_str(), format, &parts);
    if (end == nullptr || *end != '\0') continue;
    // Both functions turn the 31st of February into a day in March.
    const int day = parts.tm_mday;
    const int64_t seconds = is_utc ? ::timegm(&parts) : std::mktime(&parts);
    if (parts.tm_year >= 70 && parts.tm_mday == day) return seconds * 1000;
  }
  return std::nullopt;
}

}  // namespace

bool Filter::wants_host(std::string_view name) const {
  return hosts.empty() || std::ranges::count(hosts, name) > 0;
}

bool Filter::wants_folder_of(const effects::Call& call) const {
  return folders.empty() || path::is_within_any(call.cwd, folders) ||
         path::is_within_any(call.project, folders);
}

int64_t parse_time(std::string_view text, int64_t now) {
  if (const auto seconds = seconds_in(text)) return now - *seconds * 1000;
  if (const auto moment = moment_in(text)) return *moment;
  throw Error(concat("\"", text, "\" is no time; write 30m, 2h, 7d, 2027-01-31 or \"2027-01-31 14:00\""),
              Fault::usage);
}

}  // namespace ambit::log
