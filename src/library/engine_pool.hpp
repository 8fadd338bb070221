#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <vector>

#include "machine/real_machine.hpp"
#include "policy/engine.hpp"

namespace ambit::library {

/// An engine serves one thread, so each call borrows one that is idle.
class EnginePool {
 public:
  explicit EnginePool(policy::Options options)
      : environment_(machine::Environment::of_this_process()), options_(std::move(options)) {
    options_.remembers_searches = false;
  }

  /// Calls `job` with an engine that knows nothing stale of the disk. One that throws is not used again.
  template <class Job>
  auto with_engine(const Job& job) {
    std::unique_ptr<Worker> worker = borrow();
    auto result = job(worker->engine);
    give_back(std::move(worker));
    return result;
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Worker {
    Worker(const machine::Environment& environment, const policy::Options& options)
        : engine(machine, environment, options) {}

    machine::RealMachine machine;
    policy::Engine engine;
    Clock::time_point made = Clock::now();
  };

  std::unique_ptr<Worker> borrow();
  void give_back(std::unique_ptr<Worker> worker);

  const machine::Environment environment_;
  policy::Options options_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace ambit::library
