#include <getopt.h>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/help.hpp"

namespace ambit::cli {
namespace {

const Command& member_named(std::string_view word, const Command& group) {
  std::vector<std::string_view> names;
  for (const Command* member : members_of(group)) {
    if (last_word(*member) == word) return *member;
    names.push_back(last_word(*member));
  }
  throw Error(concat("there is no command \"", printable(word), "\"", did_you_mean(word, names)));
}

/// The option that a word such as `--mode=0447` spells in full. `getopt_long` would take a mere prefix.
const Option& option_spelled(std::string_view word, std::span<const Option> options) {
  const std::string_view name = word == "-h" ? kHelpOption.name : take_until(word, '=');
  std::vector<std::string_view> names;
  for (const Option& option : options) {
    if (option.name == name) return option;
    names.push_back(option.name);
  }
  throw Error(concat("there is no option ", printable(name), did_you_mean(name, names)));
}

/// `words` starts with the last word of the command's name.
Arguments parse(const Command& command, std::span<char*> words) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  options.push_back(kHelpOption);
  std::vector<::option> table;
  table.reserve(options.size() + 1);
  // The names are literals, so they end in a null.
  for (const Option& option : options)
    table.push_back({option.name.substr(2).data(), option.value.empty() ? no_argument : required_argument});
  table.push_back({});

  constexpr int kOperand = 1;
  // `+` stops at the first operand, `-` returns each in its turn, and `:` keeps errors for us to word.
  const char* const letters = command.operands == kWrappedCommand ? "+:h" : "-:h";
  Arguments arguments;
  for (;;) {
    const auto at = static_cast<size_t>(optind);
    const int found =
        ::getopt_long(static_cast<int>(words.size()), words.data(), letters, table.data(), nullptr);
    if (found == -1) break;
    if (found == kOperand) {
      arguments.operands.emplace_back(optarg);
      continue;
    }
    const Option& option = option_spelled(words[at], options);
    if (found == ':') throw Error(concat(option.name, " needs a value: ", option.value));
    if (found == '?') throw Error(concat(option.name, " takes no value"));
    arguments.options[option.name].emplace_back(option.value.empty() ? "" : optarg);
  }
  arguments.operands.insert(arguments.operands.end(), words.begin() + optind, words.end());
  return arguments;
}

void check_operands(const Command& command, std::span<const std::string> operands) {
  if (operands.empty() && !command.operands.empty() && !command.operands.starts_with('['))
    throw Error(concat(command.operands, " is missing, as in: ", split(command.example, "\n")[0]));
  const size_t most = command.operands.empty() ? 0 : 1;
  if (operands.size() <= most || contains(command.operands, "...")) return;
  const std::string advice =
      most == 0 ? "" : concat("\nText with spaces goes in quotes, as in: ", split(command.example, "\n")[0]);
  throw Error(concat("\"", printable(operands[most]), "\" was not expected", advice));
}

}  // namespace

int run_command_line(int argc, char** argv) {
  std::span<char*> words(argv, static_cast<size_t>(argc));
  const Command* command = &kTop;
  Arguments arguments;
  try {
    for (; command->run == nullptr && words.size() > 1 && words[1][0] != '-'; words = words.subspan(1))
      command = &member_named(words[1], *command);
    arguments = parse(*command, words);
    if (!arguments.has(kHelpOption.name)) check_operands(*command, arguments.operands);
  } catch (const Error& error) {
    print_error(concat("ambit: ", error.what(), "\nSee `", typed_name(*command), " --help`.\n"));
    return command->usage_status;
  }

  if (arguments.has(kHelpOption.name) || arguments.has(kVersionOption.name)) {
    print(arguments.has(kHelpOption.name) ? help_of(*command) : "ambit " AMBIT_VERSION "\n");
    return 0;
  }
  if (command->run != nullptr) return command->run(arguments);
  print_error(help_of(*command));
  return command->usage_status;
}

}  // namespace ambit::cli
