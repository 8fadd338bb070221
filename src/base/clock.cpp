#include "base/clock.hpp"

#include <algorithm>
#include <chrono>

#include "base/text.hpp"

namespace ambit {

int64_t now_ms() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

std::string utc_text(int64_t milliseconds) {
  // Not gmtime, which opens the time zone's file even for UTC.
  using namespace std::chrono;
  const sys_time<std::chrono::milliseconds> time{std::chrono::milliseconds(milliseconds)};
  const year_month_day date(floor<days>(time));
  const hh_mm_ss clock(time - floor<days>(time));
  std::string text = "0000-00-00T00:00:00.000Z";
  const auto put = [&](size_t end, int64_t value) {
    for (; value > 0 && end > 0; value /= 10) text[--end] = static_cast<char>('0' + value % 10);
  };
  put(4, static_cast<int>(date.year()));
  put(7, static_cast<unsigned>(date.month()));
  put(10, static_cast<unsigned>(date.day()));
  put(13, clock.hours().count());
  put(16, clock.minutes().count());
  put(19, clock.seconds().count());
  put(23, clock.subseconds().count());
  return text;
}

int64_t parse_utc(std::string_view text) {
  using namespace std::chrono;
  const auto fits = [&](std::string_view shape) {
    return std::ranges::equal(text.substr(0, shape.size()), shape,
                              [](char c, char wanted) { return wanted == '0' ? is_digit(c) : c == wanted; });
  };
  // Takes the digits and the mark after them.
  const auto take = [&](size_t digits) {
    int value = 0;
    for (const char c : text.substr(0, digits)) value = value * 10 + (c - '0');
    text.remove_prefix(std::min(digits + 1, text.size()));
    return value;
  };
  if (!fits("0000-00-00T00:00:00")) return 0;
  const bool has_fraction = fits("0000-00-00T00:00:00.000");
  const std::string_view zone = text.substr(text.size() - 6);
  const year_month_day date{year(take(4)), month(take(2)), day(take(2))};
  auto time = time_point_cast<milliseconds>(sys_days(date)) + hours(take(2));
  time += minutes(take(2));
  time += seconds(take(2));
  if (has_fraction) time += milliseconds(take(3));
  text = zone.substr(1);
  if (contains("+-", zone[0]) && fits("00:00")) {
    const int sign = zone[0] == '+' ? 1 : -1;
    time -= sign * hours(take(2));
    time -= sign * minutes(take(2));
  }
  return date.ok() ? time.time_since_epoch().count() : 0;
}

}  // namespace ambit
