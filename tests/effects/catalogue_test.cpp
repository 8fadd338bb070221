#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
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
  size_t count = 0;
  for (const auto& file : std::filesystem::directory_iterator("tests/cases")) {
    if (file.path().extension() != ".jsonl") continue;
    const std::string lines = read_file(file.path(), kMebibyte).value();
    for (const std::string_view line : split(lines, "\n")) {
      const json::Document labelled = json::parse(line, file.path().native());
      expect_verdict(json::text(labelled, "expect"), json::text(labelled, "command"));
      ++count;
    }
  }
  EXPECT_GT(count, 0U);
}

}  // namespace
}  // namespace ambit::testing
