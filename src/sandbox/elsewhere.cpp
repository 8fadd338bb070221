#ifndef __linux__

#include "base/error.hpp"
#include "sandbox/kernel.hpp"

namespace ambit::sandbox {

Kernel Kernel::of_this_machine(bool /*wants_mounts*/) {
  return {};
}

void confine(const Plan& /*plan*/) {
  throw Error("only Linux can confine a command", Fault::unavailable);
}

}  // namespace ambit::sandbox

#endif
