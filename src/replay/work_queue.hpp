#pragma once

#include <condition_variable>
#include <mutex>
#include <span>
#include <variant>
#include <vector>

#include "replay/inputs.hpp"

namespace ambit::replay {

using Batch = std::vector<hosts::PastCall>;

/// Shares files among threads. Once none is left, threads that still read pass calls to the idle ones, so
/// one huge file keeps every core busy too.
class WorkQueue {
 public:
  using Work = std::variant<std::monostate, const Input*, Batch>;

  explicit WorkQueue(std::span<const Input> inputs) : inputs_(inputs) {}

  /// Waits for work. There is none when all is done. After an input, call `finish_input`.
  Work take();
  void finish_input();
  /// Takes the batch if a thread will soon be free for it.
  bool offer(Batch& batch);
  /// Hands out no more inputs.
  void cancel();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::span<const Input> inputs_;
  std::vector<Batch> batches_;
  size_t reading_ = 0;
  size_t helpers_ = 0;  ///< The most threads that have waited at once.
  size_t waiting_ = 0;
};

}  // namespace ambit::replay
