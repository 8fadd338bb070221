#ifdef __linux__

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "sandbox/linux/parts.hpp"

namespace ambit::sandbox {
namespace {

/// Root keeps only what it takes to work on others' files, where Landlock allows. With no_new_privs, no
/// later program gets the rest back.
void drop_capabilities() {
  constexpr uint32_t kKept = 1U << CAP_CHOWN | 1U << CAP_DAC_OVERRIDE | 1U << CAP_FOWNER;
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {};
  require(::syscall(SYS_capget, &header, sets), "read", "the capabilities");
  sets[0] = {sets[0].effective & kKept, sets[0].permitted & kKept, 0};
  sets[1] = {};
  require(::syscall(SYS_capset, &header, sets), "drop", "the capabilities");
}

}  // namespace

void require(long result, std::string_view action, std::string_view subject) {
  if (result < 0)
    throw Error(concat("not running: ", system_error(action, subject).what()), Fault::unavailable);
}

Kernel Kernel::of_this_machine(bool wants_mounts) {
  return {landlock_version(), has_seccomp(), wants_mounts && can_have_mounts()};
}

void confine(const Plan& plan) {
  if (plan.kernel.mounts) apply_mounts(plan);
  require(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "set", "no_new_privs");
  apply_landlock(plan);
  drop_capabilities();
  apply_seccomp(plan);
}

}  // namespace ambit::sandbox

#endif
