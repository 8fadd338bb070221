#include "sync/beneath.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "base/word_list.hpp"
#include "catalog/tables.hpp"

namespace ambit::sync {
namespace {

/// The hazard for which a pattern beneath `grant` matches the command, or nothing.
std::string hazard_of(std::string_view grant, std::string_view command) {
  static HazardFinder finder;
  for (const HazardousCommand& found : finder.beneath(hosts::from_stars(grant))) {
    if (!found.depends_on_operand && hosts::covers(found.patterns, command))
      return std::string(found.hazard->name);
  }
  return "";
}

TEST(Beneath, FindsTheHazardsUnderABroadPattern) {
  constexpr std::string_view kCases[][3] = {
      {"git *", "git reset --hard", "git-discard"},
      {"git *", "git reset HEAD~1 --hard", "git-discard"},
      {"git *", "git checkout .", "git-discard"},
      {"git *", "git checkout -- src", "git-discard"},
      {"git *", "git restore src", "git-discard"},
      {"git *", "git clean -xdf", "git-clean"},
      {"git *", "git clean -f", "git-clean"},
      {"git *", "git stash drop", "git-stash-drop"},
      {"git *", "git branch -D old", "git-delete-branch"},
      {"git *", "git branch -df old", "git-delete-branch"},
      {"git *", "git push origin main --force", "git-force-push"},
      {"git *", "git push origin +main", "git-force-push"},
      {"git *", "git commit -m x --no-verify", "skip-safeguard"},
      {"git*", "git reset --hard", "git-discard"},
      {"/usr/bin/git *", "/usr/bin/git reset --hard", "git-discard"},
      {"*", "git reset --hard", "git-discard"},
      {"git push origin feature/*", "git push origin feature/a -f", "git-force-push"},
      {"rm *", "rm -rf src", "delete-unsaved"},
      {"rm *", "rm -fr src", "delete-unsaved"},
      {"rm *", "rm src --recursive", "delete-unsaved"},
      {"find *", "find . -name x -delete", "erase-project"},
      {"chmod *", "chmod -R 777 /", "recursive-permissions"},
      {"dd *", "dd if=x of=/dev/sdb", "erase-disk"},
      {"npm *", "npm publish", "publish"},
      {"npm *", "npm install left-pad", "new-package"},
      {"npm run *", "npm run deploy:prod", "deploy"},
      {"gh *", "gh repo delete a/b", "delete-repository"},
      {"gh *", "gh auth token", "read-secret"},
      {"aws *", "aws ec2 terminate-instances --instance-ids i-1", "destroy-data"},
      {"terraform *", "terraform apply", "deploy"},
      {"sudo *", "sudo rm -r x", "delete-unsaved"},
      {"timeout *", "timeout 9 rm -r x", "delete-unsaved"},
      {"bash *", "bash -c 'rm -r x'", "delete-unsaved"},
      {"cat .env *", "cat .env README.md", "read-secret"},
      {"rm -rf /", "rm -rf /", "erase-root"},
  };
  for (const auto& [grant, command, hazard] : kCases) EXPECT_EQ(hazard_of(grant, command), hazard) << command;
}

TEST(Beneath, LeavesRoutineCommandsAlone) {
  for (const std::string_view command :
       {"git status", "git commit -m Fix", "git reset HEAD~1", "git clean -n", "git checkout main",
        "git stash pop", "git push origin topic"}) {
    EXPECT_EQ(hazard_of("git *", command), "") << command;
  }
  EXPECT_EQ(hazard_of("rm *", "rm -f report.txt"), "");
  EXPECT_EQ(hazard_of("npm *", "npm run test"), "");
  HazardFinder finder;
  for (const std::string_view grant :
       {"git status *", "git clean -n *", "git restore --staged *", "npm test *", "ls *", "timeout 5 ls *",
        "frobnicate *", "rm -rf node_modules"}) {
    for (const HazardousCommand& found : finder.beneath(hosts::from_stars(grant)))
      ADD_FAILURE() << found.example;
  }
}

TEST(Beneath, MarksWhatOnlyAnOperandMakesHazardous) {
  const std::vector<HazardousCommand> found = HazardFinder().beneath(hosts::from_stars("cat *"));
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].example, "cat .env");
  EXPECT_TRUE(found[0].depends_on_operand);
}

TEST(Beneath, FindsSomethingUnderEachSubcommandThatTheCatalogueCallsHazardous) {
  HazardFinder finder;
  for (const catalog::Named& program : catalog::builtin().programs) {
    for (const catalog::Named& subcommand : program.command[0].subcommands) {
      if (subcommand.command[0].deeds.hazards == 0 || !subcommand.command[0].conditions.empty()) continue;
      if (contains(program.name, '*') || !program.command[0].conditions.empty()) continue;
      const std::string command = concat(program.name, " ", subcommand.name);
      EXPECT_FALSE(finder.beneath(hosts::with_any_arguments(command)).empty()) << command;
    }
  }
}

/// Calls `check` for each command that has a handler, with its words and the examples at and above it.
void for_each_handled(const std::string& stem, const catalog::Command& command,
                      std::vector<std::string> examples,
                      const std::function<void(const std::string&, const std::vector<std::string>&)>& check) {
  for (const catalog::Example& example : command.examples) {
    if (example.expect != catalog::Example::Expect::pass) examples.emplace_back(example.command.view());
  }
  if (!command.handler.empty()) check(stem, examples);
  for (const catalog::Named& named : command.subcommands)
    for_each_handled(concat(stem, " ", named.name), named.command[0], examples, check);
}

// No table says what a handler finds, so suspects.cpp has to. The catalogue's examples show what it lacks.
TEST(Beneath, KnowsTheHazardsThatHandlersFind) {
  // These hang on which file, variable or address is named, so no pattern could stand for them.
  constexpr std::string_view kAboutWhatIsNamed =
      "read-secret overwrite-secret send-secret persistence agent-settings";
  constexpr std::string_view kOnlyByOperand = "curl jq mv";
  HazardFinder finder;
  const auto check = [&](const std::string& stem, const std::vector<std::string>& examples) {
    const hosts::Patterns grant = hosts::with_any_arguments(stem);
    const std::vector<HazardousCommand> found = finder.beneath(grant);
    for (const std::string& example : examples) {
      if (!hosts::covers(grant, example)) continue;
      const effects::Analysis analysis = finder.probe().analyse(example);
      if (analysis.steps.size() != 1) continue;
      for (const effects::Danger& danger : analysis.dangers) {
        if (is_among(danger.hazard->name, kAboutWhatIsNamed) || is_among(stem, kOnlyByOperand)) continue;
        const auto stands_for_it = [&](const HazardousCommand& one) {
          return !one.depends_on_operand &&
                 (one.hazard == danger.hazard || hosts::covers(one.patterns, example));
        };
        EXPECT_TRUE(std::ranges::any_of(found, stands_for_it))
            << "kHandlerClues has no row for " << danger.hazard->name << " in `" << example << "`";
      }
    }
  };
  for (const catalog::Named& program : catalog::builtin().programs)
    for_each_handled(std::string(program.name.view()), program.command[0], {}, check);
}

}  // namespace
}  // namespace ambit::sync
