#include <gtest/gtest.h>

#include "base/text.hpp"
#include "effects/sample.hpp"

namespace ambit::testing {
namespace {

using effects::Call;

std::string repeated(std::string_view text, size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

std::string_view verdict_of(Call call, const std::string& started_in = kSampleProject,
                            const machine::Machine& machine = sample_machine()) {
  call.cwd = started_in;
  return default_verdict(effects::analyse(call, effects::locate(machine, sample_environment(), started_in)));
}

TEST(Limits, RefuseWhatIsTooLongOrTooDeep) {
  EXPECT_FALSE(analyse_command("echo " + std::string(1 << 20, 'a')).refusal.empty());
  EXPECT_FALSE(analyse_command(repeated("( ", 201) + "ls" + repeated(" )", 201)).refusal.empty());
  expect_verdict("allow", repeated("( ", 150) + "ls" + repeated(" )", 150));
}

TEST(Limits, NeverAllowWhatWasNotFollowed) {
  const std::string bounded[] = {
      "touch " + repeated("{a,b}", 40),
      "a=x; " + repeated("a=$a$a; ", 80) + "touch $a",
      repeated("for i in 1 2 3 4 5 6 7 8 9; do ", 12) + "touch $i; " + repeated("done; ", 12),
      "f() { g; g; }; g() { f; f; }; f",
      repeated("env ", 700) + "ls",
      "ls" + repeated(" */* * * *", 3000),
  };
  for (const std::string& command : bounded) {
    const effects::Analysis analysis = analyse_command(command + "\nrm -rf /");
    EXPECT_FALSE(analysis.unknowns.empty()) << command.substr(0, 60);
    EXPECT_EQ(default_verdict(analysis), "deny") << command.substr(0, 60);
  }
}

TEST(SyntaxErrors, DoNotHideTheLinesBefore) {
  expect_verdict("unknown", "ls *(.om[1]");
  expect_verdict("deny", "rm -rf ~\necho 'open");
}

TEST(Workspace, IsNeverTheHomeFolderOrTheRoot) {
  EXPECT_EQ(verdict_of({.text = "touch x"}, kSampleHome), "ask");
  EXPECT_EQ(verdict_of({.text = "touch x"}, "/"), "ask");
  EXPECT_EQ(verdict_of({.text = "ls"}, kSampleHome), "allow");
}

TEST(Deletion, LetsGoOfWhatTheConversationMade) {
  machine::MemoryMachine machine = make_sample_machine();
  machine.add_file("/home/dev/project/notes/ideas.md", "new", 200);
  EXPECT_EQ(
      verdict_of({.text = "rm -r notes", .conversation_start = [] { return 100; }}, kSampleProject, machine),
      "allow");
  EXPECT_EQ(
      verdict_of({.text = "rm -r notes", .conversation_start = [] { return 300; }}, kSampleProject, machine),
      "ask");
}

TEST(Copying, AFolderOverAnotherLosesTheUnsavedFilesThatBothHave) {
  machine::MemoryMachine machine = make_sample_machine();
  machine.add_file("/home/dev/other/template/docs/plan.md", "blank");
  expect_verdict("ask", "cp -r ../other/template/. .", machine);
  expect_verdict("ask", "rsync -a ../other/template/ .", machine);
  expect_verdict("allow", "rsync -a --exclude docs ../other/template/ .", machine);
  expect_verdict("allow", "cp -rn ../other/template/. .", machine);
  expect_verdict("allow", "cp -r ../other/template/. src", machine);
}

TEST(Scripts, NameTheLineThatStopsThem) {
  const std::pair<const char*, const char*> cases[] = {
      {"npm run ship", "package.json:3: vercel deploy --prod"},
      {"make deploy", "Makefile:8: kubectl apply -f k8s"},
      {"./scripts/tidy.sh", "scripts/tidy.sh:2: rm -rf \"$HOME/Documents\""}};
  for (const auto& [command, line] : cases) EXPECT_EQ(analyse_command(command).dangers.back().site.via, line);
}

TEST(Scripts, SurviveATaskFileThatDoesNotParse) {
  for (const char* text : {"[.a]", "a = é", "é = 1"}) {
    machine::MemoryMachine machine = make_sample_machine();
    machine.add_file("/home/dev/project/mise.toml", text);
    expect_verdict("allow", "mise run test", machine);
  }
}

TEST(Tools, AreJudgedLikeTheShell) {
  using enum Call::Kind;
  EXPECT_EQ(verdict_of({.kind = read, .paths = {"~/Documents/taxes.txt"}}), "allow");
  EXPECT_EQ(verdict_of({.kind = read, .paths = {"src/../.env"}}), "ask");
  EXPECT_EQ(verdict_of({.kind = write, .paths = {"src/new.py"}}), "allow");
  EXPECT_EQ(verdict_of({.kind = write, .paths = {"papers/new.txt"}}), "ask");
  EXPECT_EQ(verdict_of({.kind = write, .removed_paths = {"notes/ideas.md"}}), "ask");
  EXPECT_EQ(verdict_of({.kind = list, .text = "/etc/**"}), "ask");
  EXPECT_EQ(verdict_of({.kind = search, .text = "API_KEY"}), "allow");
  EXPECT_EQ(verdict_of({.kind = search, .text = "API_KEY", .file_glob = ".env*"}), "ask");
  EXPECT_EQ(verdict_of({.kind = fetch, .text = "https://example.com"}), "allow");
  EXPECT_EQ(verdict_of({.kind = mcp, .text = "tracker__get"}), "unknown");
}

}  // namespace
}  // namespace ambit::testing
