#include "replay/command_name.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"

namespace ambit::replay {
namespace {

constexpr size_t kMostCataloguedWords = 5;
constexpr size_t kMostGuessedWords = 3;

bool looks_like_subcommand(std::string_view word) {
  constexpr size_t kLongest = 40;
  const auto belongs = [](char c) { return !is_upper(c) && (is_name_char(c) || contains("-:", c)); };
  return !word.empty() && word.size() <= kLongest && is_letter(word[0]) && std::ranges::all_of(word, belongs);
}

/// A version may follow the name, as in `python3.12`.
const catalog::Command* entry_for(std::string_view name) {
  const catalog::Command* entry = catalog::builtin().find(name);
  return entry != nullptr
             ? entry
             : catalog::builtin().find(name.substr(0, name.find_last_not_of("0123456789.-") + 1));
}

bool takes_code(const catalog::Command& command) {
  const auto is_code = [](catalog::Role role) { return role >= catalog::Role::python; };
  return !command.handler.empty() ||
         std::ranges::any_of(command.operands, [&](const catalog::Operands& operands) {
           return std::ranges::any_of(operands.roles, is_code);
         });
}

bool sounds_open_ended(std::string_view word) {
  return is_one_of(
      word, {"run", "exec", "execute", "eval", "shell", "sh", "ssh", "x", "call", "api", "query", "sql"});
}

}  // namespace

CommandName name_of(const effects::Step& step) {
  const std::vector<std::string>& words = step.plain_words.empty() ? step.words : step.plain_words;
  if (words.empty()) return {};
  const catalog::Command* command = entry_for(path::name(words[0]));
  CommandName name{{words[0]}, command != nullptr};
  const size_t most = std::min(words.size(), name.is_catalogued ? kMostCataloguedWords : kMostGuessedWords);
  for (size_t i = 1; i < most && looks_like_subcommand(words[i]); ++i) {
    if (command != nullptr) {
      if (!command->has_subcommands()) break;
      const catalog::Named* inner = catalog::find_named(command->subcommands, words[i]);
      command = inner == nullptr ? nullptr : inner->command.begin();
    }
    name.words.push_back(words[i]);
  }
  name.is_one_action = name.words.size() > 1 && (command == nullptr || !command->has_subcommands());
  name.is_open_ended =
      std::ranges::any_of(name.words, sounds_open_ended) || (command != nullptr && takes_code(*command));
  return name;
}

}  // namespace ambit::replay
