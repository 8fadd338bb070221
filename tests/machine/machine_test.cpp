#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.hpp"
#include "machine/checkout.hpp"
#include "machine/real_machine.hpp"
#include "support/sample_machine.hpp"
#include "support/temp_folder.hpp"

namespace ambit::machine {
namespace {

std::string describe(const Machine& machine, const std::string& path) {
  std::string text =
      std::to_string(static_cast<int>(machine.type(path))) + " -> " + machine.link_target(path);
  for (const Entry& entry : machine.list(path)) {
    text += " " + entry.name + std::to_string(static_cast<int>(entry.type));
  }
  return text + " " + machine.read(path, 4).value_or("(unreadable)");
}

TEST(Machine, TheTwinAnswersAsTheRealOneDoes) {
  const testing::TempFolder folder;
  MemoryMachine twin;
  for (const char* name : {"b/file", "b/a/deep", "c"}) twin.add_file(folder.write(name, name), name);
  const std::pair<const char*, std::string> links[] = {
      {"near", "b/a"}, {"far", folder.path() + "/b/file"}, {"loop", "loop"}, {"b/up", "../c"}, {"gone", "x"}};
  for (const auto& [name, target] : links) {
    ASSERT_EQ(::symlink(target.c_str(), path::join(folder.path(), name).c_str()), 0);
    twin.add_link(path::join(folder.path(), name), target);
  }
  const RealMachine real;
  for (const char* name : {"", "b", "b/file", "b/file/x", "c/", "near", "near/", "near/deep", "near/../file",
                           "far", "loop", "loop/x", "b/up", "gone", "nothing"}) {
    const std::string path = folder.path() + "/" + name;
    EXPECT_EQ(describe(twin, path), describe(real, path)) << name;
  }
}

TEST(RealMachine, RemembersUntilItIsToldToForget) {
  const testing::TempFolder folder;
  RealMachine machine;
  EXPECT_EQ(machine.type(folder.path() + "/new"), FileType::missing);
  const std::string file = folder.write("new", "");
  EXPECT_EQ(machine.type(file), FileType::missing);
  machine.forget();
  EXPECT_EQ(machine.type(file), FileType::file);
}

TEST(RealMachine, DoesNotWaitOnAPipe) {
  const testing::TempFolder folder;
  const std::string pipe = folder.path() + "/pipe";
  ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
  EXPECT_EQ(RealMachine().read(pipe, 10), std::nullopt);
}

TEST(Checkout, IsTheNearestFolderWithAGitEntry) {
  EXPECT_EQ(find_checkout(testing::sample_machine(), "/home/dev/project/src/new"), "/home/dev/project");
  EXPECT_EQ(find_checkout(testing::sample_machine(), "/home/dev/Documents"), "");
}

TEST(Checkout, AWorktreeCountsOnlyIfTheRepositoryPointsBackAtIt) {
  MemoryMachine machine = testing::make_sample_machine();
  machine.add_worktree("/home/dev/project", "/home/dev/linked");
  machine.add_file("/home/dev/forged/.git", "gitdir: /home/dev/project/.git/worktrees/linked\n");
  machine.add_file("/home/dev/direct/.git", "gitdir: ../project/.git\n");
  EXPECT_EQ(common_git_folder(machine, "/home/dev/project"), "/home/dev/project/.git");
  EXPECT_EQ(common_git_folder(machine, "/home/dev/linked"), "/home/dev/project/.git");
  EXPECT_EQ(common_git_folder(machine, "/home/dev/forged"), "/home/dev/forged/.git");
  EXPECT_EQ(common_git_folder(machine, "/home/dev/direct"), "/home/dev/direct/.git");
  EXPECT_EQ(common_git_folder(machine, "/home/dev"), "");
}

}  // namespace
}  // namespace ambit::machine
