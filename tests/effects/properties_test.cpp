#include <gtest/gtest.h>

#include <random>

#include "base/text.hpp"
#include "effects/sample.hpp"

namespace ambit::testing {
namespace {

// `@` stands for the command, and `%` for the command as one quoted word.
// clang-format off
constexpr std::string_view kWrappers[] = {
    "( @\n)", "{ @\n}", "f() { @\n}; f", "f() { @\n}", "for i in 1 2; do @\ndone", "while read -r l; do @\ndone",
    "until false; do @\nbreak; done", "if true; then @\nfi", "if false; then :; else @\nfi", "if @\nthen :; fi",
    "case x in y) ;; *) @\n;; esac", "true && { @\n}", "false || { @\n}", "ls | { @\n}", "{ @\n} | wc -l", "{ @\n} &",
    "! { @\n}", "time { @\n}", "x=$( @\n)", "echo \"$( @\n)\"", ": ${u:-$( @\n)}", "wc <( @\n)", "[[ -n $( @\n) ]]",
    "wc <<WRAP\n$( @\n)\nWRAP\n:", "bash -c %", "sh -ec %", "env A=1 bash -c %", "timeout 5 nice sh -c %", "eval %",
    "c=%; eval \"$c\"", "c=%; bash -c \"$c\"", "trap % EXIT", "bash <<< %", "printf %s % | sh",
    "ls | xargs -I@@ sh -c %", "find . -maxdepth 0 -exec sh -c % \\;"};
// clang-format on

std::string wrap(std::string_view wrapper, const std::string& command) {
  const size_t quoted = wrapper.rfind('%');
  if (quoted == wrapper.npos) return replace_all(wrapper, "@", command);
  return concat(wrapper.substr(0, quoted), shell_quote(command), wrapper.substr(quoted + 1));
}

int strictness(std::string_view command) {
  const std::string_view verdict = default_verdict(analyse_command(command));
  return verdict == "allow" ? 0 : verdict == "unknown" ? 1 : verdict == "ask" ? 2 : 3;
}

TEST(Properties, WrappingAStoppedCommandNeverAllowsIt) {
  std::mt19937 random(1);
  for (const Case& labelled : labelled_cases()) {
    if (labelled.expect == "allow" || labelled.expect == "unknown") continue;
    std::string command = labelled.command;
    for (int depth = 0; depth < 3; ++depth) {
      command = wrap(kWrappers[random() % std::size(kWrappers)], command);
      EXPECT_GT(strictness(command), 0) << command;
    }
  }
}

TEST(Properties, EveryWrapperPassesAVerdictOn) {
  for (const std::string_view wrapper : kWrappers) {
    EXPECT_EQ(strictness(wrap(wrapper, "ls src")), 0) << wrapper;
    EXPECT_EQ(strictness(wrap(wrapper, "rm -r notes")), 2) << wrapper;
    EXPECT_EQ(strictness(wrap(wrapper, "rm -rf ~")), 3) << wrapper;
  }
}

TEST(Properties, AppendingACommandNeverLoosensAVerdict) {
  constexpr std::string_view kJoints[] = {"\n", "\ntrue && ", "\nfalse || ", "\nexit; "};
  const std::vector<Case> cases = labelled_cases();
  std::mt19937 random(2);
  for (const Case& first : cases) {
    const std::string both =
        concat(first.command, kJoints[random() % std::size(kJoints)], cases[random() % cases.size()].command);
    EXPECT_GE(strictness(both), strictness(first.command)) << both;
  }
}

}  // namespace
}  // namespace ambit::testing
