#include "replay/replay.hpp"

#include <algorithm>
#include <exception>
#include <numeric>
#include <thread>
#include <unordered_set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"
#include "replay/progress.hpp"
#include "replay/reader.hpp"
#include "replay/seen_set.hpp"
#include "replay/work_queue.hpp"

namespace ambit::replay {
namespace {

constexpr size_t kBatchCalls = 128;
constexpr size_t kMostCopies = 50'000;
constexpr size_t kBatchBytes = 131'072;

/// What the threads share. `mutex` guards all that follows it.
struct Shared {
  const Request& request;
  Progress progress;
  bool reads_logs = false;

  std::mutex mutex;
  Report report;
  Evidence evidence;
  SeenSet calls;
  std::unordered_set<std::string> sessions;
  std::vector<Input> logs;
  Batch copies;  ///< These count only if their originals never turn up.
  std::exception_ptr failure;
};

/// One thread's part of the work.
class Worker final : public Destination {
 public:
  Worker(Shared& shared, WorkQueue& queue) : shared_(shared), queue_(queue), judge_(shared.request) {}

  void run() {
    while (true) {
      WorkQueue::Work work = queue_.take();
      if (const Input** input = std::get_if<const Input*>(&work)) {
        guarded([&] { read(**input); });
        queue_.finish_input();
      } else if (const Batch* batch = std::get_if<Batch>(&work)) {
        guarded([&] { judge(*batch); });
      } else {
        return;
      }
    }
  }

  void add_copies() {
    for (hosts::PastCall& past : std::exchange(shared_.copies, {})) {
      past.is_copy = false;
      add(std::move(past));
    }
    flush();
  }

  void add(hosts::PastCall past) override {
    if (!is_wanted(past)) return;
    if (past.identity != 0) {
      const std::scoped_lock lock(shared_.mutex);
      if (past.is_copy && shared_.copies.size() < kMostCopies)
        return shared_.copies.push_back(std::move(past));
      const bool is_repeat = !shared_.calls.insert(past.identity);
      shared_.report.repeats += is_repeat;
      if (is_repeat) return;
    }
    batch_bytes_ += past.calls[0].text.size();
    batch_.push_back(std::move(past));
    if (batch_.size() == kBatchCalls || batch_bytes_ >= kBatchBytes) flush();
  }

  void skip(const std::string& place, std::string_view cause) override {
    const std::scoped_lock lock(shared_.mutex);
    Report& report = shared_.report;
    // The first of the file whose name comes first, so that threads do not decide.
    const bool is_first = ++report.skipped == 1 || (!has_skipped_ && place < report.first_skipped);
    if (is_first) report.first_skipped = concat(place, ": ", cause);
    has_skipped_ = true;
  }

  void count_bytes(size_t count) override { shared_.progress.advance(count); }

  void add_session(std::string_view session) override {
    const std::scoped_lock lock(shared_.mutex);
    shared_.sessions.emplace(session);
  }

  bool has_session(std::string_view session) override {
    const std::scoped_lock lock(shared_.mutex);
    const bool is_known = shared_.sessions.contains(std::string(session));
    shared_.report.repeats += is_known;
    return is_known;
  }

  bool put_off_log(const Input& input) override {
    // A pipe cannot be read again.
    if (shared_.reads_logs || input.size == 0) return false;
    const std::scoped_lock lock(shared_.mutex);
    shared_.logs.push_back(input);
    return true;
  }

 private:
  template <class Step>
  void guarded(Step step) {
    try {
      step();
    } catch (const std::exception&) {
      queue_.cancel();
      const std::scoped_lock lock(shared_.mutex);
      if (!shared_.failure) shared_.failure = std::current_exception();
    }
  }

  bool is_wanted(const hosts::PastCall& past) {
    const log::Filter& filter = shared_.request.filter;
    if (!filter.wants_host(past.host == nullptr ? "" : past.host->name) ||
        !filter.wants_folder_of(past.calls[0]))
      return false;
    if (!filter.has_period()) return true;
    if (past.time != 0) return filter.wants_time(past.time);
    const std::scoped_lock lock(shared_.mutex);
    ++shared_.report.untimed;
    return false;
  }

  void read(const Input& input) {
    has_skipped_ = false;
    try {
      const bool is_read = read_input(input, shared_.request.folder, *this);
      const std::scoped_lock lock(shared_.mutex);
      shared_.report.files += is_read;
    } catch (const Error& error) {
      if (input.is_named) throw;
      const std::scoped_lock lock(shared_.mutex);
      shared_.report.unreadable.emplace_back(error.what());
    }
    flush();
  }

  void flush() {
    batch_bytes_ = 0;
    if (!batch_.empty() && !queue_.offer(batch_)) judge(std::exchange(batch_, {}));
  }

  void judge(const Batch& batch) {
    for (const hosts::PastCall& past : batch) {
      const Judgement judgement = judge_(past);
      const std::scoped_lock lock(shared_.mutex);
      shared_.report.add(judgement, shared_.request.lists_calls);
      if (shared_.request.suggests) shared_.evidence.add(judgement);
    }
  }

  Shared& shared_;
  WorkQueue& queue_;
  Judge judge_;
  Batch batch_;
  size_t batch_bytes_ = 0;
  bool has_skipped_ = false;  ///< In the present file.
};

void read_all(std::span<const Input> inputs, Shared& shared) {
  if (inputs.empty()) return;
  WorkQueue queue(inputs);
  const auto work = [&] { Worker(shared, queue).run(); };
  {
    std::vector<std::jthread> threads;
    for (size_t i = 1; i < shared.request.threads; ++i) threads.emplace_back(work);
    work();
  }
  if (shared.failure) std::rethrow_exception(shared.failure);
}

}  // namespace

Report replay(const Request& request) {
  // These throw if a policy does not load. A project's that does not shows in its verdicts.
  Judge judge(request);
  judge.engine().policy("/");
  if (!request.against.empty()) judge.engine(nullptr, true).policy("/");

  const std::vector<Input> inputs = find_inputs(request);
  const size_t bytes = std::transform_reduce(inputs.begin(), inputs.end(), size_t{0}, std::plus(),
                                             [](const Input& input) { return input.size; });
  Shared shared{request, Progress(bytes, request.shows_progress)};
  read_all(inputs, shared);
  WorkQueue no_helpers({});
  Worker(shared, no_helpers).add_copies();
  shared.reads_logs = true;
  read_all(shared.logs, shared);

  Report& report = shared.report;
  report.home = request.environment.home;
  report.against = request.against;
  std::ranges::sort(report.unreadable);
  if (request.suggests) report.suggestions = suggest(shared.evidence, judge.engine());
  return std::move(report);
}

}  // namespace ambit::replay
