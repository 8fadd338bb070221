#include <gtest/gtest.h>

#include <set>

#include "catalog/tables.hpp"
#include "effects/programs/process.hpp"
#include "effects/sample.hpp"

namespace ambit::testing {
namespace {

using catalog::Command;
using Expect = catalog::Example::Expect;

/// Visits each command once, however many names it has.
void visit_commands(const Command& command, std::set<const Command*>& seen,
                    const std::function<void(const Command&)>& visit) {
  if (!seen.insert(&command).second) return;
  visit(command);
  for (const auto* names : {&command.subcommands, &command.patterns}) {
    for (const catalog::Named& named : *names) visit_commands(named.command[0], seen, visit);
  }
}

TEST(Catalogue, EveryExampleHasItsVerdict) {
  constexpr std::string_view kVerdicts[] = {"allow", "stop", "deny", "unknown"};
  std::set<const Command*> seen;
  for (const catalog::Named& program : catalog::builtin().programs) {
    visit_commands(program.command[0], seen, [&](const Command& command) {
      for (const catalog::Example& example : command.examples) {
        expect_verdict(kVerdicts[static_cast<int>(example.expect)], example.command);
      }
    });
  }
}

TEST(Catalogue, EveryProgramHasAnExampleThatIsStoppedAndItsHandlersExist) {
  for (const catalog::Named& program : catalog::builtin().programs) {
    std::set<const Command*> seen;
    bool stopped = false;
    visit_commands(program.command[0], seen, [&](const Command& command) {
      EXPECT_TRUE(command.handler.empty() || effects::find_handler(command.handler))
          << command.handler.view();
      for (const catalog::Example& example : command.examples)
        stopped |= example.expect == Expect::stop || example.expect == Expect::deny;
    });
    EXPECT_TRUE(stopped) << program.name.view();
  }
}

TEST(Cases, EveryLabelledCommandHasItsVerdict) {
  const std::vector<Case> cases = labelled_cases();
  EXPECT_FALSE(cases.empty());
  for (const Case& labelled : cases) expect_verdict(labelled.expect, labelled.command);
}

}  // namespace
}  // namespace ambit::testing
