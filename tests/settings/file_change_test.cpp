#include "settings/file_change.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "base/path.hpp"
#include "settings/diff.hpp"
#include "support/temp_folder.hpp"

namespace ambit::settings {
namespace {

class FileChangeTest : public ::testing::Test {
 protected:
  static std::string content(const std::string& path) { return FileChange::of(path).text(); }

  void write(const std::string& path, const std::string& text) const {
    FileChange change = FileChange::of(path);
    change.after = text;
    change.apply(home_.path());
  }

  /// Writes more than the system lets a file hold. `on_overflow` handles the signal that this raises.
  void write_too_much(void (*on_overflow)(int)) const {
    const rlimit limit{4096, 4096};
    ::setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, on_overflow);
    try {
      write(file_, std::string(10000, 'x'));
    } catch (const Error& error) {
      ::_exit(static_cast<int>(error.fault()));
    }
  }

  testing::TempFolder home_;
  std::string file_ = home_.write("agent/settings.json", "old");
  std::string folder_{path::parent(file_)};
};

TEST_F(FileChangeTest, KeepsModeAndLinksAndACopy) {
  const std::string link = home_.path() + "/link.json";
  ASSERT_EQ(::symlink("agent/settings.json", link.c_str()), 0);
  ::chmod(file_.c_str(), 0640);
  write(link, "new");
  struct stat status = {};
  ::stat(file_.c_str(), &status);
  EXPECT_EQ(status.st_mode & 0777, 0640U);
  EXPECT_EQ(content(file_), "new");
  EXPECT_EQ(content(backup_folder(home_.path(), link) + "/000001"), "old");
}

TEST_F(FileChangeTest, KeepsTheFirstCopyAndTheLastTen) {
  for (int i = 1; i <= 14; ++i) write(file_, std::to_string(i));
  const std::vector<std::string> copies = list_folder(backup_folder(home_.path(), file_));
  ASSERT_EQ(copies.size(), 11U);
  EXPECT_EQ(copies[0], "000001");
  EXPECT_EQ(copies[1], "000005");
}

TEST_F(FileChangeTest, NoticesAConcurrentChange) {
  FileChange change = FileChange::of(file_);
  change.after = "ours";
  home_.write("agent/settings.json", "theirs");
  EXPECT_THROW(change.apply(home_.path()), Error);
  EXPECT_EQ(content(file_), "theirs");
  EXPECT_EQ(list_folder(folder_).size(), 1U);
}

TEST_F(FileChangeTest, AFullDiskLeavesTheFileWhole) {
  EXPECT_EXIT(write_too_much(SIG_IGN), ::testing::ExitedWithCode(static_cast<int>(Fault::io)), "");
  EXPECT_EQ(content(file_), "old");
  EXPECT_EQ(list_folder(folder_).size(), 1U);
}

TEST_F(FileChangeTest, AKillInMidWriteLeavesTheFileWholeAndTheNextRunTidiesUp) {
  EXPECT_EXIT(write_too_much([](int) { ::raise(SIGKILL); }), ::testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(content(file_), "old");
  EXPECT_EQ(list_folder(folder_).size(), 2U);
  write(file_, "new");
  EXPECT_EQ(list_folder(folder_).size(), 1U);
}

TEST(Diff, ShowsEachChangeWithItsContext) {
  EXPECT_EQ(diff_lines("a\nb\n", "a\nb\n"), "");
  EXPECT_EQ(diff_lines("", "a"), "@@ -0,0 +1,1 @@\n+a\n\\ No newline at end of file\n");
  EXPECT_EQ(diff_lines("1\n2\n3\n4\n5\n6\n7\n8\n9\n", "0\n1\n2\n3\n4\n5\n6\n7\n8\nx\n"),
            "@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n@@ -6,4 +7,4 @@\n 6\n 7\n 8\n-9\n+x\n");
}

TEST(Diff, IsSafeToPrint) {
  const FileChange change{"/f", "TOKEN=hunter22\r\n", "TOKEN=hunter22\r\n\x1b[2J\r\n"};
  EXPECT_EQ(change.diff(), "--- /f\n+++ /f\n@@ -1,1 +1,2 @@\n TOKEN=[masked]\n+\\x1b[2J\n");
}

}  // namespace
}  // namespace ambit::settings
