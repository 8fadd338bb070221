#ifdef __linux__

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>

#include "sandbox/linux/parts.hpp"

namespace ambit::sandbox {
namespace {

// All are little-endian, and have no `socketcall`.
#if defined(__x86_64__)
constexpr uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
constexpr uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#elif defined(__riscv) && __riscv_xlen == 64
constexpr uint32_t kArchitecture = AUDIT_ARCH_RISCV64;
#else
constexpr uint32_t kArchitecture = 0;
#endif

constexpr uint32_t kFirstX32Call = 0x40000000;
constexpr uint32_t kOpenTreeAttr = 467;
constexpr uint32_t kAllBits = ~0U;

using Values = std::vector<uint32_t>;

/// A classic BPF program that allows whatever it does not name. Each call may be named once.
class Filter {
 public:
  Filter() {
    load(offsetof(seccomp_data, arch));
    jump(BPF_JEQ, kArchitecture, 1, 0);
    answer(SECCOMP_RET_KILL_PROCESS);
    load(offsetof(seccomp_data, nr));
    jump(BPF_JGE, kFirstX32Call, 0, 1);
    answer(SECCOMP_RET_ERRNO | ENOSYS);
  }

  void refuse(const Values& calls, uint32_t error) { answer_if(calls, SECCOMP_RET_ERRNO | error); }

  void refuse_if(uint32_t call, size_t argument, uint32_t mask, const Values& values) {
    by_argument(call, argument, mask, values, kRefusal, SECCOMP_RET_ALLOW);
  }

  void allow_only(uint32_t call, size_t argument, uint32_t mask, const Values& values) {
    by_argument(call, argument, mask, values, SECCOMP_RET_ALLOW, kRefusal);
  }

  void enforce() {
    answer(SECCOMP_RET_ALLOW);
    const sock_fprog program{static_cast<uint16_t>(code_.size()), code_.data()};
    require(::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "enforce", "the seccomp filter");
  }

 private:
  static constexpr uint32_t kRefusal = SECCOMP_RET_ERRNO | EACCES;

  /// Looks at the argument's low half, which is all that the kernel reads of these.
  void by_argument(uint32_t call, size_t argument, uint32_t mask, const Values& values, uint32_t if_listed,
                   uint32_t otherwise) {
    jump(BPF_JEQ, call, 0, values.size() + 4);
    load(offsetof(seccomp_data, args) + argument * sizeof(uint64_t));
    code_.push_back({BPF_ALU | BPF_AND | BPF_K, 0, 0, mask});
    answer_if(values, if_listed);
    answer(otherwise);
  }

  void answer_if(const Values& values, uint32_t action) {
    for (size_t left = values.size(); left-- > 0;) jump(BPF_JEQ, values[left], left, left == 0 ? 1 : 0);
    answer(action);
  }

  void load(size_t offset) {
    code_.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<uint32_t>(offset)});
  }
  void answer(uint32_t action) { code_.push_back({BPF_RET | BPF_K, 0, 0, action}); }
  void jump(uint16_t test, uint32_t value, size_t if_so, size_t if_not) {
    code_.push_back({static_cast<uint16_t>(BPF_JMP | test | BPF_K), static_cast<uint8_t>(if_so),
                     static_cast<uint8_t>(if_not), value});
  }

  std::vector<sock_filter> code_;
};

void limit_sockets(Filter& filter, const Plan& plan) {
  Values families = {AF_NETLINK};
  if (plan.has_network()) families.insert(families.end(), {AF_INET, AF_INET6});
  if (plan.kernel.scopes_sockets()) families.push_back(AF_UNIX);
  filter.allow_only(SYS_socket, 0, kAllBits, families);
  // One end of a datagram pair can send to any address.
  constexpr uint32_t kTypeBits = 0xf;
  if (!plan.kernel.scopes_sockets())
    filter.allow_only(SYS_socketpair, 1, kTypeBits, {SOCK_STREAM, SOCK_SEQPACKET});
}

/// Closes the ways to empty a file without opening it for writing.
void limit_truncation(Filter& filter) {
  const Values without_writing = {O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE};
  filter.refuse({SYS_truncate}, EACCES);
  filter.refuse({SYS_openat2}, ENOSYS);
  filter.refuse_if(SYS_openat, 2, O_TRUNC | O_ACCMODE, without_writing);
#ifdef SYS_open
  filter.refuse_if(SYS_open, 1, O_TRUNC | O_ACCMODE, without_writing);
#endif
}

}  // namespace

bool has_seccomp() {
  // Without a program to read, a kernel that has filters says so by this error.
  return kArchitecture != 0 && ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) < 0 && errno == EFAULT;
}

void apply_seccomp(const Plan& plan) {
  Filter filter;
  // A ring makes sockets without `socket`. Programs do without one when told that there is none.
  filter.refuse({SYS_io_uring_setup, SYS_io_uring_enter, SYS_io_uring_register}, ENOSYS);
  // Ways around the mounts, and to the keys that the kernel keeps.
  filter.refuse({SYS_open_tree, kOpenTreeAttr, SYS_mount_setattr, SYS_fsopen, SYS_fspick, SYS_setns,
                 SYS_open_by_handle_at, SYS_keyctl, SYS_add_key, SYS_request_key},
                EPERM);
  // These type into the terminal, for the shell outside to run.
  filter.refuse_if(SYS_ioctl, 1, kAllBits, {TIOCSTI, TIOCLINUX});
  limit_sockets(filter, plan);
  if (!plan.kernel.guards_truncation()) limit_truncation(filter);
  filter.enforce();
}

}  // namespace ambit::sandbox

#endif
