#include "cli/help.hpp"

#include "base/text.hpp"

namespace ambit::cli {
namespace {

std::string row(std::string_view name, std::string_view help) {
  constexpr size_t kNameWidth = 20;
  return concat("  ", pad_right(name, kNameWidth), " ", help, "\n");
}

}  // namespace

std::string usage_of(const Command& command) {
  const bool is_group = command.run == nullptr;
  const std::string_view options = command.options.empty() || is_group ? "" : " [OPTIONS]";
  return std::string(
      trim(concat(typed_name(command), options, " ", is_group ? "SUBCOMMAND" : command.operands)));
}

std::string help_of(const Command& command) {
  std::string text = concat(command.summary, "\nUsage: ", usage_of(command), "\n");
  if (command.run == nullptr) text += "\nSubcommands:\n";
  for (const Command* member : members_of(command)) text += row(last_word(*member), member->summary);
  text += "\nOptions:\n";
  for (const Option& option : command.options)
    text += row(concat(option.name, " ", option.value), option.help);
  text += row(concat("-h, ", kHelpOption.name), kHelpOption.help);
  return concat(text, "\nExample:\n  ", replace_all(command.example, "\n", "\n  "), "\n");
}

}  // namespace ambit::cli
