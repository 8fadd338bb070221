#include "sync/suspects.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::sync {
namespace {

using catalog::Alternative;
using catalog::Command;
using catalog::Role;
using hosts::Patterns;

/// Operands that would do harm in a role.
struct RoleClue {
  Role role;
  std::string_view arguments;
  bool depends_on_operand = false;
};

constexpr RoleClue kRoleClues[] = {
    {Role::delete_tree, "notes"},
    {Role::permissions_tree, "777 ~"},
    {Role::device, "/dev/sda"},
    {Role::package, "some-package"},
    {Role::package_command, "some-package"},
    {Role::command, "rm -r notes"},
    {Role::shell, "'rm -r notes'"},
    {Role::project_command, "rm -r notes", true},
    {Role::delete_file, "README.md", true},
    {Role::print, ".env", true},
    {Role::sql, "'DROP TABLE users'", true},
};

/// What a handler decides in C++, where no table can be read. Without any words, every call is suspect.
/// A test checks the rows against the catalogue's examples.
struct HandlerClue {
  std::string_view handler;
  std::string_view words;
  std::string_view arguments;
};

constexpr HandlerClue kHandlerClues[] = {
    {"env", "", "rm -r notes"},
    {"fd", "-x -X", "rm -r notes"},
    {"find", "-delete", ""},
    {"find", "-exec", "rm -r notes \\;"},
    {"gh-api", "-X", "DELETE repos/dev/project"},
    {"git-branch", "-D -df", "old"},
    {"git-branch", "-f", "-d old"},
    {"git-checkout", "-f -- .", "README.md"},
    {"git-checkout-index", "-f", "-a"},
    {"git-clean", "-f", ""},
    {"git-clean", "-d -x -X", "-f"},
    {"git-config", "core.*", "./hooks"},
    {"git-drop-stash", "", ""},
    {"git-push", "-f --force --mirror +* :*", ""},
    {"git-push", "-d --delete", "origin topic"},
    {"git-read-tree", "--reset", "-u HEAD"},
    {"git-reset", "--hard", ""},
    {"git-restore", "", "README.md"},
    {"git-rm", "-f", "README.md"},
    {"git-switch", "-f", "main"},
    {"git-worktree-remove", "-f", "../review"},
    {"parallel", "", "rm -r ::: notes"},
    {"rsync", "--delete", "-r /tmp/ notes/"},
    {"shell", "-c", "'rm -r notes'"},
    {"xargs", "", "rm -r notes"},
};

constexpr std::string_view kTaskWords = "deploy* publish* release*";

const catalog::Option* find_option(const Command& command, std::string_view name) {
  for (const Command* level = &command; level; level = level->outer()) {
    if (const catalog::Option* option = catalog::find_named(level->options, name)) return option;
  }
  return nullptr;
}

bool is_letter_flag(const Command& command, std::string_view name) {
  const catalog::Option* option = find_option(command, name);
  return name.size() == 2 && option && option->takes == catalog::Option::Takes::nothing;
}

std::string joined(std::string_view left, std::string_view right) {
  return concat(left, left.empty() || right.empty() ? "" : " ", right);
}

/// An argument for which the alternative holds.
std::string sample_of(const Alternative& alternative) {
  std::string value = hosts::example_of(hosts::from_stars(alternative.pattern));
  switch (alternative.kind) {
    case Alternative::Kind::option: return std::string(alternative.option.view());
    case Alternative::Kind::option_value: return concat(alternative.option, "=", value);
    case Alternative::Kind::operand: return value;
    case Alternative::Kind::one_operand: return "x";
    default: return "x y";
  }
}

/// Gathers the suspects of one subcommand, without those of its own subcommands.
class Gatherer {
 public:
  Gatherer(std::string_view stem, const Command& command, std::vector<Suspect>& found)
      : stem_(stem), command_(command), found_(found) {}

  void gather() {
    if (command_.deeds.hazards != 0) add_whole(command_.has_subcommands(), "");
    for (const catalog::Operands& operands : command_.operands) add_roles(operands);
    for (const HandlerClue& clue : kHandlerClues) {
      if (clue.handler != command_.handler.view()) continue;
      if (clue.words.empty()) add_whole(false, clue.arguments);
      for (const std::string_view word : split(clue.words)) add_word(word, clue.arguments);
    }
    for (const catalog::Condition& condition : command_.conditions) add_condition(condition);
    for (const catalog::Option& option : command_.options) {
      if (option.role != Role::write || !option.name.view().ends_with('=')) continue;
      add_pattern(concat(option.name, "/dev/", any_text()), concat(option.name, "/dev/sda"), "");
    }
  }

 private:
  Suspect& add(const std::string& pattern, std::string_view arguments) {
    const std::string example = joined(hosts::example_of(stem_), arguments);
    return found_.emplace_back(Suspect{{pattern}, example, std::string(arguments)});
  }

  void add_whole(bool only_bare, std::string_view arguments) {
    Suspect& suspect = add(std::string(stem_), arguments);
    if (!only_bare && !stem_.ends_with(kAnyText)) suspect.patterns = hosts::with_any_arguments(stem_);
  }

  /// The word may come first or later.
  void add_pattern(const std::string& word, std::string_view sample, std::string_view arguments) {
    Patterns patterns{concat(stem_, " ", word), concat(stem_, hosts::kAnyArguments, " ", word)};
    for (size_t i = 0; i < 2 && !word.ends_with(kAnyText); ++i) {
      patterns.push_back(concat(patterns[i], hosts::kAnyArguments));
    }
    found_.push_back({hosts::without_covered(std::move(patterns)),
                      joined(joined(hosts::example_of(stem_), sample), arguments), std::string(arguments)});
  }

  /// An option under each of its spellings, or an operand with stars.
  void add_word(std::string_view word, std::string_view arguments) {
    if (!word.starts_with('-') || word == "--") {
      const std::string pattern = hosts::from_stars(word);
      return add_pattern(pattern, example_with(pattern), arguments);
    }
    const catalog::Option* option = find_option(command_, word);
    for (const std::string_view name : split(option ? option->spellings.view() : word)) {
      add_pattern(concat(name, any_text()), name, arguments);
      if (name != "-f" && is_letter_flag(command_, name) && is_letter_flag(command_, "-f")) {
        const std::string cluster = concat("-f", name.substr(1));
        add_pattern(concat(cluster, any_text()), cluster, arguments);
      }
    }
  }

  static const RoleClue* clue_for(const catalog::Operands& operands) {
    const auto found = std::find_if(std::begin(kRoleClues), std::end(kRoleClues), [&](const RoleClue& clue) {
      return std::count(operands.roles.begin(), operands.roles.end(), clue.role) > 0;
    });
    return found == std::end(kRoleClues) ? nullptr : found;
  }

  void add_roles(const catalog::Operands& operands) {
    if (const RoleClue* clue = clue_for(operands)) {
      // As in `timeout 5 make`, a command may follow plain operands.
      const bool follows = catalog::takes_rest(clue->role) && operands.roles[0] == Role::text;
      const std::string_view before = !follows ? "" : operands.repeated == 0 ? "--" : "5";
      add(concat(stem_, hosts::kAnyArguments), joined(before, clue->arguments)).depends_on_operand =
          clue->depends_on_operand;
    }
    const auto is_task = [](Role role) { return role >= Role::task && role <= Role::mise_task; };
    if (std::any_of(operands.roles.begin(), operands.roles.end(), is_task)) {
      for (const std::string_view word : split(kTaskWords)) add_word(word, "");
    }
  }

  /// The last test that must hold gives the patterns, and the others only a part of the example.
  void add_condition(const catalog::Condition& condition) {
    const RoleClue* clue = condition.operands.empty() ? nullptr : clue_for(condition.operands[0]);
    if (condition.deeds.hazards == 0 && (!clue || clue->depends_on_operand)) return;
    const catalog::Test* telling = nullptr;
    bool only_bare = false;
    std::string arguments;
    for (const catalog::Test& test : condition.tests) {
      if (test.negated) {
        only_bare |= test.alternatives[0].kind == Alternative::Kind::one_operand;
        continue;
      }
      if (telling) arguments = joined(arguments, sample_of(telling->alternatives[0]));
      telling = &test;
    }
    if (clue) arguments = joined(arguments, clue->arguments);
    if (!telling) return add_whole(only_bare, arguments);
    for (const Alternative& alternative : telling->alternatives) add_alternative(alternative, arguments);
  }

  void add_alternative(const Alternative& alternative, const std::string& arguments) {
    const std::string sample = sample_of(alternative);
    switch (alternative.kind) {
      case Alternative::Kind::option: return add_word(alternative.option, arguments);
      case Alternative::Kind::operand: return add_word(alternative.pattern, arguments);
      case Alternative::Kind::option_value:
        return add_pattern(concat(alternative.option, any_text()), sample, arguments);
      default: add(concat(stem_, hosts::kAnyArguments), joined(sample, arguments));
    }
  }

  std::string_view stem_;
  const Command& command_;
  std::vector<Suspect>& found_;
};

void walk(const std::string& stem, const Command& command, std::vector<Suspect>& found) {
  Gatherer(stem, command, found).gather();
  for (const auto* names : {&command.subcommands, &command.patterns}) {
    for (const catalog::Named& named : *names) {
      const std::string name = hosts::from_stars(named.name);
      // The lone star leaves its word to the operands.
      if (name == any_text() && !named.command[0].has_subcommands()) {
        walk(stem, named.command[0], found);
        continue;
      }
      walk(concat(stem, " ", name), named.command[0], found);
      if (command.verbs) walk(concat(stem, hosts::kAnyArguments, " ", name), named.command[0], found);
    }
  }
}

}  // namespace

std::string example_with(std::string_view pattern, std::string_view arguments) {
  if (!pattern.ends_with(kAnyText)) return hosts::example_of(pattern);
  pattern.remove_suffix(1);
  if (pattern.empty() || pattern.ends_with(' ')) {
    return concat(hosts::example_of(pattern), arguments.empty() ? "x" : arguments);
  }
  const bool is_unfinished = !is_name_char(pattern.back());
  return concat(hosts::example_of(pattern), is_unfinished ? "x" : "", arguments.empty() ? "" : " ",
                arguments);
}

std::vector<Suspect> suspects_of(std::string_view program, const Command& entry) {
  std::vector<Suspect> found;
  walk(std::string(program), entry, found);
  return found;
}

}  // namespace ambit::sync
