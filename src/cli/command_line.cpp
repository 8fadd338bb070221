#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <utility>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"

namespace ambit::cli {
namespace {

void describe(CLI::App& parser, const Command& command) {
  if (!command.example.empty())
    parser.footer(concat("Example:\n  ", replace_all(command.example, "\n", "\n  ")));
  if (command.run == nullptr) parser.require_subcommand(1);
  for (const Option& option : command.options) {
    const std::string name(option.name);
    const std::string help(option.help);
    if (option.value.empty()) {
      parser.add_flag(name, help)->disable_flag_override();
    } else {
      parser.add_option(name)->description(help)->type_name(std::string(option.value))->take_all();
    }
  }
  if (command.operands.empty()) return;
  CLI::Option* operands = parser.add_option(std::string(split(command.operands, "[].")[0]));
  operands->required(!command.operands.starts_with('['));
  if (contains(command.operands, "...")) operands->expected(1, -1)->allow_extra_args()->take_all();
}

Arguments collect(const CLI::App& parser, const Command& command) {
  Arguments arguments;
  for (const Option& option : command.options) {
    const CLI::Option* given = parser.get_option(std::string(option.name));
    if (given->count() > 0) arguments.options[option.name] = given->results();
  }
  for (const CLI::Option* option : parser.get_options()) {
    if (option->get_positional()) arguments.operands = option->results();
  }
  return arguments;
}

/// Takes another program's command line off the end of `argv`, so that none of its words is parsed.
std::vector<std::string> take_wrapped(const Command& command, int& argc, char** argv) {
  int own = 2;
  while (own < argc && argv[own][0] == '-' && std::string_view(argv[own]) != "--") {
    const auto takes_next = [&](const Option& option) {
      return option.name == argv[own] && !option.value.empty();
    };
    own += std::any_of(command.options.begin(), command.options.end(), takes_next) ? 2 : 1;
  }
  if (own >= argc) return {};
  return {argv + own + (std::string_view(argv[own]) == "--" ? 1 : 0), argv + std::exchange(argc, own)};
}

}  // namespace

int run_command_line(int argc, char** argv) {
  const Command* named = nullptr;
  for (const Command* command : all_commands()) {
    if (argc > 1 && command->name == argv[1]) named = command;
  }
  const bool wraps = named != nullptr && named->operands == kWrappedCommand;
  std::vector<std::string> wrapped = wraps ? take_wrapped(*named, argc, argv) : std::vector<std::string>();

  CLI::App app("Ambit decides what a coding agent's tool call may do.", "ambit");
  app.set_version_flag("--version", "ambit " AMBIT_VERSION);
  app.require_subcommand(0, 1);

  std::vector<std::pair<const Command*, CLI::App*>> parsers;
  for (const Command* command : all_commands()) {
    const std::vector<std::string_view> words = split(command->name);
    // The other commands' parsers would take longer to build than most commands take to run.
    if (named != nullptr && words[0] != named->name) continue;
    CLI::App* group = words.size() > 1 ? app.get_subcommand(std::string(words[0])) : &app;
    parsers.emplace_back(command,
                         group->add_subcommand(std::string(words.back()), std::string(command->summary)));
    describe(*parsers.back().second, *command);
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const Command* chosen = nullptr;
    std::vector<std::string_view> names;
    for (const auto& [command, parser] : parsers) {
      if (parser->parsed()) chosen = command;
      names.push_back(command->name);
    }
    std::string message = printable(error.what());
    if (chosen == nullptr && argv[1][0] != '-') {
      message = concat("there is no command \"", printable(argv[1]), "\"", did_you_mean(argv[1], names));
    } else if (chosen && !chosen->operands.empty() && dynamic_cast<const CLI::ExtrasError*>(&error)) {
      message += concat("\nText with spaces goes in quotes, as in: ", split(chosen->example, "\n")[0]);
    }
    print_error(concat("ambit: ", message, "\nSee `ambit ", chosen ? chosen->name : "", chosen ? " " : "",
                       "--help`.\n"));
    return chosen ? chosen->usage_status : static_cast<int>(Fault::usage);
  }

  for (const auto& [command, parser] : parsers) {
    if (!parser->parsed() || command->run == nullptr) continue;
    Arguments arguments = collect(*parser, *command);
    if (wraps) arguments.operands = std::move(wrapped);
    return command->run(arguments);
  }
  print_error(app.help());
  return static_cast<int>(Fault::usage);
}

}  // namespace ambit::cli
