#include <unistd.h>

#include <cstdlib>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "hosts/hook/hook.hpp"

namespace {

/// The host whose hook this run is, if it is one.
const ambit::hosts::Host* hook_host(int argc, char** argv) {
  if (argc == 3 && std::string_view(argv[1]) == "hook") return ambit::hosts::find_host(argv[2]);
  // Other agents that run the hooks in Claude Code's settings leave out their `args`.
  const bool started_as_hook =
      argc == 1 && std::getenv("CLAUDE_PROJECT_DIR") != nullptr && ::isatty(STDIN_FILENO) == 0;
  return started_as_hook ? &ambit::hosts::claude::kHost : nullptr;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace ambit;
  try {
    // A hook starts once per tool call, so it does not wait for the table of commands to be paged in.
    if (const hosts::Host* host = hook_host(argc, argv)) return hosts::run_hook(*host);
    return cli::run_command_line(argc, argv);
  } catch (const Error& error) {
    print_error(concat("ambit: ", error.what(), "\n"));
    return static_cast<int>(error.fault());
  } catch (const std::exception& error) {
    print_error(concat("ambit: internal error: ", error.what(), "\n"));
    return static_cast<int>(Fault::internal);
  }
}
