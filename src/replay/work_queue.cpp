#include "replay/work_queue.hpp"

#include <algorithm>
#include <utility>

namespace ambit::replay {

WorkQueue::Work WorkQueue::take() {
  std::unique_lock lock(mutex_);
  if (!inputs_.empty()) {
    ++reading_;
    return std::exchange(inputs_, inputs_.subspan(1)).data();
  }
  helpers_ = std::max(helpers_, ++waiting_);
  changed_.wait(lock, [&] { return !batches_.empty() || reading_ == 0; });
  --waiting_;
  if (batches_.empty()) return {};
  Batch batch = std::move(batches_.back());
  batches_.pop_back();
  return batch;
}

void WorkQueue::finish_input() {
  const std::scoped_lock lock(mutex_);
  if (--reading_ == 0) changed_.notify_all();
}

bool WorkQueue::offer(Batch& batch) {
  const std::scoped_lock lock(mutex_);
  if (batches_.size() >= 2 * helpers_) return false;
  batches_.push_back(std::exchange(batch, {}));
  changed_.notify_one();
  return true;
}

void WorkQueue::cancel() {
  const std::scoped_lock lock(mutex_);
  inputs_ = {};
}

}  // namespace ambit::replay
