#pragma once

#include <string_view>

// What one version of Claude Code does with allow rules in auto mode. tests/audit/auto-mode-drops.jsonl holds
// the observations, and tests/clients/test_audit_claude.py repeats them against the pinned client, so that a
// new version shows up as a failing test.

namespace ambit::audit::claude {

inline constexpr std::string_view kVersion = "2.1.358";

// Each word has a space before it. Programs are in lower case, without a folder, version or `.exe`.

/// Dropped when alone, or when a wildcard could give them their options or their code.
inline constexpr std::string_view kInterpreters =
    " python pythonw pypy py node nodejs deno tsx bun ruby perl php lua tclsh expect osascript"
    " bash sh zsh fish dash ksh mksh ash csh tcsh pwsh";
/// The same for programs that run the command or package after them.
inline constexpr std::string_view kRunners =
    " npx bunx pnpx ssh sudo doas su runuser pkexec env xargs exec command builtin noglob . setsid flock"
    " ionice strace chroot nsenter parallel busybox script caffeinate unbuffer taskset";
/// Their options and numbers are passed over, and the command after them is judged.
inline constexpr std::string_view kClearWrappers = " timeout gtimeout time nice nohup stdbuf";
/// Dropped whatever follows.
inline constexpr std::string_view kAlwaysDropped = " eval watch wsl cmd powershell";
/// Runners in PowerShell rules only.
inline constexpr std::string_view kPowerShellRunners =
    " iex invoke-expression icm invoke-command start saps start-process start-job add-type new-object &";

struct RunningVerbs {
  std::string_view program;
  std::string_view verbs;
};
/// Subcommands that are runners themselves.
inline constexpr RunningVerbs kRunningVerbs[] = {
    {"npm", " run run-script exec x create init"},
    {"pnpm", " run exec dlx create"},
    {"yarn", " run exec dlx create"},
    {"bun", " run x create"},
    {"deno", " run task eval repl"},
};

}  // namespace ambit::audit::claude
