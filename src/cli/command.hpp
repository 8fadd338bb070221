#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace ambit::cli {

struct Option {
  std::string_view name;   ///< `--host`
  std::string_view value;  ///< The value's name in the help, or empty for a flag.
  std::string_view help;
};

/// What the user typed after a command's name.
struct Arguments {
  std::map<std::string_view, std::vector<std::string>> options;
  std::vector<std::string> operands;

  bool has(std::string_view option) const { return options.contains(option); }
  /// Every value given for the option.
  std::span<const std::string> values(std::string_view option) const {
    const auto found = options.find(option);
    return found == options.end() ? std::span<const std::string>() : found->second;
  }
  /// The last value given for the option, or empty.
  std::string value(std::string_view option) const {
    return values(option).empty() ? "" : values(option).back();
  }
};

/// The operands of a command that runs another. They start after `--`, or at the first word that is no
/// option.
inline constexpr std::string_view kWrappedCommand = "[COMMAND...]";

/// One subcommand. Parsing, help, completions and the man page all come from these constants.
struct Command {
  std::string_view name;  ///< `check`, or `policy show` for one in a group.
  std::string_view summary;
  std::string_view example;
  std::span<const Option> options;
  std::string_view operands;  ///< Empty, `NAME`, `[NAME]`, `NAME...` or `[NAME...]`.
  /// Returns the exit status, or throws an Error. Null for a group.
  int (*run)(const Arguments&) = nullptr;
  int usage_status = static_cast<int>(Fault::usage);
};

/// In the order of the help. A group comes before its members.
std::span<const Command* const> all_commands();
/// The commands directly in a group.
std::vector<const Command*> members_of(const Command& group);
/// `show`, of `policy show`.
std::string_view last_word(const Command& command);
/// `ambit policy show`
std::string typed_name(const Command& command);

inline constexpr Option kHelpOption{"--help", "", "Print the help"};
inline constexpr Option kVersionOption{"--version", "", "Print the version"};
/// `ambit` itself: the group of all other commands and groups.
inline constexpr Command kTop{.summary = "Ambit decides what a coding agent's tool call may do",
                              .example = "ambit init\nambit check 'git push --force'",
                              .options = {&kVersionOption, 1}};

/// Parses the command line and runs the command that it names.
int run_command_line(int argc, char** argv);

}  // namespace ambit::cli
