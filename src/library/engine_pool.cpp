#include "library/engine_pool.hpp"

namespace ambit::library {
namespace {

/// An engine keeps the policies that it has read, so an edit takes effect within this time.
constexpr auto kLongestLife = std::chrono::milliseconds(500);

}  // namespace

std::unique_ptr<EnginePool::Worker> EnginePool::borrow() {
  const std::lock_guard lock(mutex_);
  std::erase_if(idle_,
                [now = Clock::now()](const auto& worker) { return now - worker->made > kLongestLife; });
  if (idle_.empty()) return std::make_unique<Worker>(environment_, options_);
  std::unique_ptr<Worker> worker = std::move(idle_.back());
  idle_.pop_back();
  return worker;
}

void EnginePool::give_back(std::unique_ptr<Worker> worker) {
  // The caller is about to run the call, which may change the very files that the next one names.
  worker->machine.forget();
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(worker));
}

}  // namespace ambit::library
