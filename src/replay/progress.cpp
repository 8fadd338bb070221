#include "replay/progress.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "replay/report.hpp"

namespace ambit::replay {
namespace {

constexpr int64_t kIntervalMs = 100;
constexpr std::string_view kClearLine = "\r\x1b[K";

std::string megabytes(size_t bytes) {
  return concat(grouped((bytes + 999'999) / 1'000'000), " MB");
}

}  // namespace

Progress::Progress(size_t total_bytes, bool is_shown) : total_(total_bytes), is_shown_(is_shown) {}

Progress::~Progress() {
  if (next_time_ != 0) print_error(kClearLine);
}

void Progress::advance(size_t bytes) {
  if (!is_shown_) return;
  const size_t done = done_ += bytes;
  const int64_t now = now_ms();
  int64_t due = next_time_;
  if (now < due || !next_time_.compare_exchange_strong(due, now + kIntervalMs)) return;
  // A pipe has no size.
  const std::string amount = total_ == 0 ? megabytes(done)
                                         : concat(std::to_string(std::min<size_t>(100, done * 100 / total_)),
                                                  "% of ", megabytes(total_));
  print_error(concat(kClearLine, "Replaying… ", amount));
}

}  // namespace ambit::replay
