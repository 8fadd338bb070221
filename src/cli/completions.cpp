#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "hosts/host.hpp"

namespace ambit::cli {
namespace {

/// What can stand for a value, going by its name in the help.
struct Choices {
  bool folders = false;
  bool files = false;
  std::string words;
};

Choices choices_for(std::string_view value) {
  const std::vector<std::string_view> parts = split(value, "[]. ");
  const std::string_view name = parts.empty() ? "" : parts[0];
  std::vector<std::string> words;
  if (name == "SHELL") words = {"bash", "zsh", "fish"};
  if (name == "HOST") {
    for (const hosts::Host* host : hosts::kHosts) words.emplace_back(host->name);
  }
  return {name == "DIR", is_one_of(name, {"FILE", "PATH"}), join(words, " ")};
}

/// What may follow `ambit`, a group or a command.
struct Menu {
  std::string_view name;
  std::vector<std::pair<std::string_view, std::string_view>> members;  ///< Each one's last word and summary.
  std::vector<Option> options;
  std::string_view operands;
};

Menu menu_of(const Command& command) {
  Menu menu{command.name, {}, {command.options.begin(), command.options.end()}, command.operands};
  menu.options.push_back(kHelpOption);
  for (const Command* member : members_of(command))
    menu.members.emplace_back(last_word(*member), member->summary);
  return menu;
}

std::string bash_reply(const Choices& choices) {
  if (choices.folders) return "compopt -o dirnames";
  return choices.files ? "compopt -o default" : concat("words=", shell_quote(choices.words));
}

std::string bash_menu(const Menu& menu) {
  const auto arm = [&](std::string_view pattern, const Choices& choices) {
    return concat("    ", shell_quote(concat(menu.name, "/")), pattern, ") ", bash_reply(choices), " ;;\n");
  };
  std::string text;
  std::vector<std::string> options;
  for (const Option& option : menu.options) {
    if (!option.value.empty()) text += arm(concat(option.name, "/*"), choices_for(option.value));
    options.emplace_back(option.name);
  }
  Choices next = choices_for(menu.operands);
  for (const auto& [word, summary] : menu.members) next.words += concat(word, " ");
  return concat(text, arm("*/-*", {.words = join(options, " ")}), arm("*", next));
}

constexpr std::string_view kBash = R"sh(_ambit() {
  local name='' word words=''
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ '/@NAMES@/' == *"/${name:+$name }$word/"* ]] || break
    name=${name:+$name }$word
  done
  case $name/${3//\/}/${2:0:1} in
@MENUS@  esac
  COMPREPLY=($(compgen -W "$words" -- "$2"))
}
complete -F _ambit ambit
)sh";

std::string zsh_value(std::string_view value) {
  const Choices choices = choices_for(value);
  const std::string words = concat("(", choices.words, ")");
  return concat(":", replace_all(value, ":", "\\:"), ":",
                choices.folders ? "_files -/"
                : choices.files ? "_files"
                                : words);
}

std::string zsh_menu(const Menu& menu) {
  std::string text = concat("    ", shell_quote(menu.name), ")\n");
  std::string specs;
  const auto add = [&](const std::string& spec) { specs += concat(" \\\n        ", shell_quote(spec)); };
  for (const Option& option : menu.options) {
    const std::string help =
        concat("[", replace_all(replace_all(option.help, "\\", "\\\\"), "]", "\\]"), "]");
    add(concat("*", option.name, option.value.empty() ? help : concat("=", help, zsh_value(option.value))));
  }
  for (const auto& [word, summary] : menu.members) {
    text += concat("      members+=(", shell_quote(concat(word, ":", summary)), ")\n");
  }
  if (!menu.members.empty()) add(":command:{_describe command members}");
  if (!menu.operands.empty()) add(concat("*", zsh_value(menu.operands)));
  return concat(text, "      _arguments", specs, " ;;\n");
}

constexpr std::string_view kZsh = R"sh(#compdef ambit
_ambit() {
  local name=''
  local -a members
  while ((CURRENT > 2)) && [[ '/@NAMES@/' == *"/${name:+$name }$words[2]/"* ]]; do
    name=${name:+$name }$words[2]
    shift words
    ((CURRENT--))
  done
  case $name in
@MENUS@  esac
}
if [[ $funcstack[1] == _ambit ]]; then _ambit "$@"; else compdef _ambit ambit; fi
)sh";

std::string fish_quote(std::string_view text) {
  return concat("'", replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'"), "'");
}

std::string fish_value(std::string_view value) {
  const Choices choices = choices_for(value);
  if (choices.files) return " -F";
  return concat(" -f -a ", fish_quote(choices.folders ? "(__fish_complete_directories)" : choices.words));
}

std::string fish_menu(const Menu& menu) {
  const std::string start = concat("complete -c ambit -n '__ambit_in ", menu.name, "'");
  std::string text = concat(start, fish_value(menu.operands), "\n");
  for (const auto& [word, summary] : menu.members) {
    text += concat(start, " -a ", word, " -d ", fish_quote(summary), "\n");
  }
  for (const Option& option : menu.options) {
    const std::string value = option.value.empty() ? "" : " -r" + fish_value(option.value);
    text += concat(start, " -l ", option.name.substr(2), value, " -d ", fish_quote(option.help), "\n");
  }
  return text;
}

constexpr std::string_view kFish = R"sh(function __ambit_in
    set -l name
    for word in (commandline -opc)[2..]
        contains -- (string join -- ' ' $name $word) (string split / '@NAMES@'); or break
        set -a name $word
    end
    test "$name" = "$argv"
end
@MENUS@)sh";

/// Fills in a script's `@NAMES@`, the commands with slashes between, and its `@MENUS@`.
std::string script(std::string_view frame, std::string (*write)(const Menu&)) {
  std::vector<std::string> names;
  std::string menus = write(menu_of(kTop));
  for (const Command* command : all_commands()) {
    names.emplace_back(command->name);
    menus += write(menu_of(*command));
  }
  return replace_all(replace_all(frame, "@NAMES@", join(names, "/")), "@MENUS@", menus);
}

std::string script_for(std::string_view shell) {
  if (shell == "bash") return script(kBash, bash_menu);
  if (shell == "zsh") return script(kZsh, zsh_menu);
  if (shell == "fish") return script(kFish, fish_menu);
  throw Error(concat("the shell must be bash, zsh or fish, not \"", printable(shell), "\""), Fault::usage);
}

int run(const Arguments& arguments) {
  print(script_for(arguments.operands[0]));
  return 0;
}

}  // namespace

extern constexpr Command kCompletions{
    .name = "completions",
    .summary = "Print the completion script for bash, zsh or fish",
    .example = "source <(ambit completions bash)",
    .operands = "SHELL",
    .run = run,
};

}  // namespace ambit::cli
