#include "cli/jobs.hpp"

#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ambit::cli {

int carry_out(std::span<const Job> jobs, const Arguments& arguments) {
  int status = 0;
  const auto attempt = [&](const Job& job, const std::function<void()>& step) {
    try {
      step();
    } catch (const Error& error) {
      print_error(concat("ambit: ", job.agent, " was skipped:\n", indented(error.what())));
      status = static_cast<int>(error.fault());
    }
  };
  std::vector<const Job*> possible;
  std::string diff;
  for (const Job& job : jobs) {
    attempt(job, [&] {
      diff += job.plan().diff;
      possible.push_back(&job);
    });
  }
  print(diff.empty() ? "Nothing to change.\n" : diff + "\n");
  if (arguments.has("--dry-run")) {
    if (!diff.empty()) print("Nothing was changed: this is a dry run.\n");
    return status;
  }
  if (!diff.empty() && !arguments.has("--yes") && !confirm("Make these changes?")) {
    print("Nothing was changed.\n");
    return 1;
  }
  for (const Job* job : possible) {
    attempt(*job, [&] {
      const Planned planned = job->plan();
      planned.apply();
      job->done(!planned.diff.empty());
    });
  }
  return status;
}

void print_state(std::string_view title, Style style, std::string_view state) {
  constexpr size_t kTitleWidth = 13;
  print(concat(pad_right(title, kTitleWidth), Painter::for_output()(style, state), "\n"));
}

std::string indented(std::string_view text) {
  std::string shown;
  for (const std::string_view line : split(text, "\n")) shown += concat("  ", printable(line), "\n");
  return shown;
}

}  // namespace ambit::cli
