#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "effects/report.hpp"
#include "effects/value.hpp"
#include "shell/syntax.hpp"

namespace ambit::effects {

/// Keeps each copy and comparison of a state small.
inline constexpr size_t kMostFunctions = 256;

struct Variable {
  std::vector<Value> items;  ///< One for a scalar; none if it is unset.
  bool exported = false;
  bool keyed = false;  ///< Its subscripts are not positions, so any item may be meant.
  bool untracked =
      false;  ///< Assignments do not do what they say: it is read-only, an integer or a reference.

  bool operator==(const Variable&) const = default;
};

struct FunctionDefinition {
  std::string_view name;
  const shell::Command* body;
  const Source* source;

  bool operator==(const FunctionDefinition&) const = default;
};

/// One state that a shell may be in. Copies are cheap: they share their data until one changes.
class State {
 public:
  struct Data {
    std::string cwd;  ///< As `pwd` prints it, with links not followed. It may have holes.
    std::string previous_cwd = any_text();
    std::vector<std::string> pushed_folders;
    std::vector<std::pair<std::string, std::shared_ptr<const Variable>>> variables;
    std::vector<FunctionDefinition> functions;
    std::string missing_file;  ///< As in Actor.
    Value script_name = Value::unknown();
    /// Null while the positional parameters are unknown.
    std::shared_ptr<const std::vector<Value>> arguments;
    bool variables_lost = false;  ///< Any variable may have been set, also HOME.
    bool exits_on_error = false;
    bool exports_all = false;
    bool globs_hidden = false;
    bool drops_unmatched = false;
  };

  explicit State(std::string cwd);

  const Data* operator->() const { return data_.get(); }
  Data& edit();

  /// Null if the shell has not set it, so that it has whatever value was inherited.
  const Variable* find(std::string_view name) const;
  void set(std::string_view name, Variable variable);
  /// Sets a scalar, keeping the variable's attributes.
  void assign(std::string_view name, Value value);
  /// Makes the variable inherited again, or gives it back the value that it has in `earlier`.
  void restore(std::string_view name, const State& earlier);
  void set_arguments(std::span<const Value> arguments);
  const FunctionDefinition* find_function(std::string_view name) const;

  /// The state of a new shell that this one starts in `cwd`.
  State inherited(std::string cwd) const;
  /// Widens this state to stand for the other too.
  void merge(const State& other);
  bool operator==(const State& other) const;

 private:
  std::shared_ptr<Data> data_;
};

}  // namespace ambit::effects
