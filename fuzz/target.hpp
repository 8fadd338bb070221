#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/span.hpp"
#include "support/temp_folder.hpp"

namespace ambit::fuzz {

/// Any exception that leaves `run` is a finding, as is a crash, a hang or a failed `check`.
struct Target {
  std::string_view name;
  std::function<void(std::string_view input)> run;
  std::function<std::vector<std::string>()> seeds;
};

using Targets = std::vector<Target>;

Targets command_targets();
Targets language_targets();
Targets git_targets();
Targets file_targets();
Targets policy_targets();
Targets record_targets();
Targets text_targets();

/// Aborts unless the property holds.
void check(bool holds, std::string_view property);

inline bool lies_in(Span span, std::string_view text) {
  return span.begin <= span.end && span.end <= text.size();
}

/// A folder for the targets' files. It stands in for the home folder too.
const testing::TempFolder& scratch();

void overwrite(const std::string& path, std::string_view bytes);

inline auto seeds(std::vector<std::string> texts) {
  return [texts = std::move(texts)] { return texts; };
}

/// Runs code that may refuse its input with a message for the user. Returns whether it took the input.
template <class Work>
bool unless_refused(Work work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    check(error.fault() != Fault::internal, error.what());
    return false;
  }
}

}  // namespace ambit::fuzz
