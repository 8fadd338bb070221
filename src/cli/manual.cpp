#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/help.hpp"

namespace ambit::cli {
namespace {

constexpr std::string_view kOpening = R"(.TH AMBIT 1 "" "ambit )" AMBIT_VERSION R"("
.SH NAME
ambit \- decide what a coding agent's tool call may do
.SH SYNOPSIS
.B ambit
.I command
.RI [ options ]
.br
.B ambit
.BR \-\-help " | " \-\-version
.SH DESCRIPTION
Ambit works out what each tool call would really do, and lets it run, asks, or refuses.
.B ambit init
installs its hook in the agents that it finds, and
.B ambit doctor
proves that the hook is live.
.PP
A mode is four octal digits, for the system, external files, the network and the workspace.
In each, 4 is read, 2 is write and 1 is execute.
.SH COMMANDS
)";

constexpr std::string_view kClosing = R"(.SH FILES
.TP
.I /etc/ambit/
The managed policy, which no other can loosen.
.TP
.I $XDG_CONFIG_HOME/ambit/
Your policy; by default in
.IR \(ti/.config/ambit/ .
.TP
.I .ambit/
A project's policy.
It can only tighten yours until you run
.BR "ambit trust" .
.TP
.I \(ti/.local/state/ambit/
The log and all else that Ambit remembers.
.SH EXIT STATUS
Unless a command says otherwise, it exits with 0 on success, and with 64 or above for an error in its usage or
input, so that no error reads as a verdict.
)";

/// The text as lines that roff prints just as they are, so that an example can be pasted.
std::string escaped(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> kEscapes[] = {
      {"\\", "\\e"},  {"-", "\\-"},   {"'", "\\(aq"},  {"`", "\\(ga"},
      {"~", "\\(ti"}, {"^", "\\(ha"}, {"\"", "\\(dq"}, {"\n.", "\n\\&."}};
  std::string result = concat(text.starts_with('.') ? "\n" : "", text);
  for (const auto& [plain, escape] : kEscapes) result = replace_all(result, plain, escape);
  return std::string(trim(result));
}

std::string section(const Command& command) {
  std::string text = concat(".SS ", escaped(usage_of(command)), "\n", escaped(command.summary), ".\n");
  for (const Option& option : command.options) {
    text += concat(".TP\n\\fB", escaped(option.name), option.value.empty() ? "" : " \\fI",
                   escaped(option.value), "\\fR\n", escaped(option.help), ".\n");
  }
  return concat(text, ".PP\nExample:\n.RS\n.EX\n", escaped(command.example), "\n.EE\n.RE\n");
}

int run(const Arguments& /*arguments*/) {
  std::string page(kOpening);
  for (const Command* command : all_commands()) page += section(*command);
  print(concat(page, kClosing));
  return 0;
}

}  // namespace

extern constexpr Command kManual{
    .name = "manual",
    .summary = "Print the man page",
    .example = "ambit manual | man -l -",
    .run = run,
};

}  // namespace ambit::cli
