#pragma once

#include <span>
#include <vector>

#include "catalog/invocation.hpp"
#include "effects/session.hpp"
#include "effects/shell/state.hpp"

namespace ambit::effects {

enum class Status : uint8_t { succeeded, failed, either };

constexpr Status opposite(Status status) {
  return status == Status::either ? status : status == Status::failed ? Status::succeeded : Status::failed;
}

struct Outcome {
  Value output = Value::unknown();
  Status status = Status::either;
  /// For a test of whether a secret file exists: the file, and the status if it does not.
  std::string tested_file;
  Status if_missing = Status::either;
};

/// A catalogued program that is running. Its entry's roles and effects are applied, then its handler.
struct Process : Actor {
  const State& shell;  ///< Whose exported variables it has.
  std::span<const Value> words;
  const Value& input;
  catalog::Invocation invocation;
  Outcome outcome;  ///< The origins of its input and of what it holds are added to the output afterwards.

  /// An argument's value, with the traits of the word that holds it.
  Value value(const catalog::Argument& argument) const;
  std::vector<Value> operand_values() const;
  /// Visits the options and operands that have a value and a role.
  template <class Visit>
  void for_each_argument(Visit visit) const {
    for (const auto* arguments : {&invocation.options, &invocation.operands}) {
      for (const catalog::Argument& argument : *arguments) {
        if (argument.role != catalog::Role::text && argument.has_value) visit(argument);
      }
    }
  }
  /// The values of every use of the named options.
  std::vector<Value> option_values(std::string_view names) const;
  /// An argument and all the words after it.
  std::vector<Value> words_from(const catalog::Argument& argument) const;
  /// Returns the input, and counts it among what the process holds.
  const Value& take_input();
  /// The same if the path names the input. Returns the path.
  const Value& take_if_input(const Value& path);

  /// Runs another program, or shell text, as this one's child, and passes its output on.
  void run(std::span<const Value> command);
  void run_shell(const Value& text, std::span<const Value> arguments = {});
};

/// Finishes the job for a program whose entry says `handler: NAME`. All are listed in handlers/table.cpp.
using Handler = void (*)(Process&);
/// Null if there is none of that name.
Handler find_handler(std::string_view name);

/// Starts a step for the command within the present one.
void enter_step(Session& session, std::span<const Value> words);

/// The entry for a program's name, which may carry a version or a cross-compiler's prefix. Null if there is
/// none.
const catalog::Command* find_program(const Session& session, std::string_view name);

/// Judges one command that is no function and leaves the shell's state alone.
Outcome run_program(Session& session, const State& shell, const std::string& cwd,
                    std::span<const Value> words, const Value& input);
/// Judges a command by the given entry, within the present step.
Outcome run_entry(Session& session, const catalog::Command& entry, const State& shell, const std::string& cwd,
                  std::span<const Value> words, const Value& input);
/// Judges shell text that runs in a new shell, which starts in the state `start`. Returns its output.
Value run_shell_text(Actor& parent, const State& start, const Value& text, const Value& input,
                     const std::string& file = {}, size_t first_line = 1);

}  // namespace ambit::effects
