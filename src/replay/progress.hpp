#pragma once

#include <atomic>
#include <cstdint>

namespace ambit::replay {

/// A line on standard error that says how far reading has come, and goes with the object. Threads may share
/// it.
class Progress {
 public:
  Progress(size_t total_bytes, bool is_shown);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(size_t bytes);

 private:
  size_t total_;
  bool is_shown_;
  std::atomic<size_t> done_ = 0;
  std::atomic<int64_t> next_time_ = 0;
};

}  // namespace ambit::replay
