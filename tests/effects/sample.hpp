#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "effects/analyse.hpp"
#include "support/sample_machine.hpp"

namespace ambit::testing {

struct Case {
  std::string command;
  std::string expect;
};

/// The model-labelled commands of tests/cases/, in a fixed order.
std::vector<Case> labelled_cases();

/// Analyses a command that starts in the sample project.
effects::Analysis analyse_command(std::string_view command,
                                  const machine::Machine& machine = sample_machine());

/// What the default policy makes of an analysis: `allow`, `unknown`, `ask` or `deny`.
std::string_view default_verdict(const effects::Analysis& analysis);
/// The findings that keep an analysis from being allowed, for a failure's message.
std::string describe(const effects::Analysis& analysis);

/// Fails the test unless the command's verdict is `expected`, where `stop` stands for `ask` or `deny`.
void expect_verdict(std::string_view expected, std::string_view command,
                    const machine::Machine& machine = sample_machine());

}  // namespace ambit::testing
