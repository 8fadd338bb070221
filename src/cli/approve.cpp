#include <cstdlib>

#include "base/clock.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "hosts/hook/approvals.hpp"
#include "machine/environment.hpp"

namespace ambit::cli {
namespace {

int run(const Arguments& arguments) {
  const hosts::Approvals approvals(machine::Environment::of_this_process().home, now_ms());
  const hosts::Refusal refusal = approvals.waiting(arguments.operands[0]);
  const hosts::Host& host = hosts::host_named(refusal.host);
  // The hook refuses this command to an agent. This also stops a script that runs it out of the hook's sight.
  if (std::getenv(std::string(host.shell_variable).c_str()) != nullptr) {
    throw Error(concat("this is ", host.title, "'s own shell (", host.shell_variable,
                       " is set); approve the call in a terminal of your own"),
                Fault::usage);
  }

  std::string shown = concat("  ", printable(refusal.call), "\n  in ", printable(refusal.cwd), "\n");
  for (const std::string_view line : split(refusal.reason, "\n"))
    shown += concat("  ", printable(line), "\n");
  approvals.approve(refusal);
  print(concat(host.title, " may make this call once in the next ",
               count_of(hosts::kMinutesApproved, "minute"), ":\n", shown));
  return 0;
}

}  // namespace

extern constexpr Command kApprove{
    .name = "approve",
    .summary = "Clear one refused call, once, for an agent that cannot ask",
    .example = "ambit approve 3fa91c07",
    .operands = "CODE",
    .run = run,
};

}  // namespace ambit::cli
