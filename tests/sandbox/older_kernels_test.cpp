#ifdef __linux__

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <functional>

#include "sandbox/plan.hpp"
#include "support/temp_folder.hpp"

// A newer kernel does only what it is asked to, so it can stand in for an older one.

namespace ambit::sandbox {
namespace {

class Versions : public ::testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    const Kernel kernel = Kernel::of_this_machine(false);
    if (!kernel.seccomp || kernel.landlock < GetParam()) GTEST_SKIP() << "this kernel is older";
  }

  /// The call's error, or 0, in a child that can read everything and write nothing.
  static int error_of(const std::function<int()>& call) {
    const pid_t child = ::fork();
    if (child == 0) {
      confine({.kernel = {.landlock = GetParam(), .seccomp = true}, .grants = {{"/", kRead, true}}});
      ::_exit(call() < 0 ? errno : 0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
};

TEST_P(Versions, AFileThatIsNotWritableCannotBeEmptied) {
  const testing::TempFolder folder;
  const std::string file = folder.write("planted", "text");
  EXPECT_EQ(error_of([&] { return ::open(file.c_str(), O_RDONLY); }), 0);
  EXPECT_EQ(error_of([&] { return ::open(file.c_str(), O_WRONLY); }), EACCES);
  EXPECT_EQ(error_of([&] { return ::open(file.c_str(), O_RDONLY | O_TRUNC); }), EACCES);
  EXPECT_EQ(error_of([&] { return ::truncate(file.c_str(), 0); }), EACCES);
}

TEST_P(Versions, NoSocketIsMadeThatCouldLeadOut) {
  const int unless_scoped = Kernel{GetParam()}.scopes_sockets() ? 0 : EACCES;
  int pair[2];
  EXPECT_EQ(error_of([] { return ::socket(AF_INET6, SOCK_DGRAM, 0); }), EACCES);
  EXPECT_EQ(error_of([] { return ::socket(AF_UNIX, SOCK_STREAM, 0); }), unless_scoped);
  EXPECT_EQ(error_of([&] { return ::socketpair(AF_UNIX, SOCK_DGRAM, 0, pair); }), unless_scoped);
  EXPECT_EQ(error_of([&] { return ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair); }), 0);
}

TEST_P(Versions, NothingIsTypedIntoATerminal) {
  // The filter answers before the kernel looks at the descriptor.
  EXPECT_EQ(error_of([] { return ::ioctl(-1, TIOCSTI, "x"); }), EACCES);
  EXPECT_EQ(error_of([] { return ::ioctl(-1, TIOCGWINSZ, nullptr); }), EBADF);
}

INSTANTIATE_TEST_SUITE_P(Landlock, Versions, ::testing::Values(2, 3, 6, 9));

}  // namespace
}  // namespace ambit::sandbox

#endif
