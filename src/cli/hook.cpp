#include "hosts/hook/hook.hpp"

#include "cli/command.hpp"

namespace ambit::cli {
namespace {

/// main() starts a well-formed hook by itself. This serves the help and the errors.
int run(const Arguments& arguments) {
  return hosts::run_hook(hosts::host_named(arguments.operands[0]));
}

}  // namespace

extern constexpr Command kHook{
    .name = "hook",
    .summary = "Answer an agent's hook: claude, codex, gemini, opencode, copilot or cursor",
    .example = "ambit hook claude < payload.json",
    .operands = "HOST",
    .run = run,
};

}  // namespace ambit::cli
