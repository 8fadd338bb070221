#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "effects/programs/process.hpp"
#include "effects/session.hpp"
#include "effects/shell/state.hpp"

namespace ambit::effects {

/// One way that a script may have gone so far.
struct Path {
  State state;
  Status status = Status::succeeded;
  Value output;  ///< Kept only while something captures it.
};

using Paths = std::vector<Path>;

struct Streams {
  const Value& input;
  bool captured = false;
};

/// Follows one shell through its commands, along every path that it may take. Each path has one value for
/// each variable and one working directory; when there are too many, paths merge and what differs becomes
/// unknown.
class Interpreter {
 public:
  explicit Interpreter(Session& session) : session_(session) {}

  /// Runs a whole script as a shell of its own, and returns what it prints.
  Value run_script(const Source& source, const shell::Script& script, const State& state,
                   const Streams& streams);

  /// The output of a command that runs in a subshell.
  Value capture(const shell::Command* command, const State& state, const Value& input);
  /// The file name that a process substitution stands for.
  Value connect(const shell::Part& part, const State& state, const Value& input);

  Session& session() const { return session_; }

 private:
  struct Loop {
    Paths broken;
    Paths continued;
  };
  struct Frame {
    const shell::Command* body;  ///< Null for a sourced file.
    int forks;
    int conditions;
    Paths returned;
    std::vector<std::string> locals;
  };
  /// What a shell runs when it ends.
  struct ExitTrap {
    Value text;
    /// The `trap` command. It stands among the functions of the states that ran it, where merging keeps it.
    FunctionDefinition mark;
    State set_in;
  };
  /// A simple command, expanded on one path.
  struct Invoked {
    std::span<const Value> words;
    Path& path;
    Paths& results;
    const Streams& streams;
  };

  // control_flow.cpp
  void run(const shell::Command& command, Paths& paths, const Streams& streams);
  void run_node(const shell::Command& command, Paths& paths, const Streams& streams);
  /// Runs a command that only the `chosen` paths reach. With none, it is still judged, as from `fallback`.
  void run_branch(const shell::Command* command, Paths& chosen, const Paths& fallback,
                  const Streams& streams);
  Outcome run_subshell(const shell::Command& command, const State& state, const Streams& streams);
  void visit(const shell::Sequence& node, Paths& paths, const Streams& streams);
  void visit(const shell::AndOr& node, Paths& paths, const Streams& streams);
  void visit(const shell::Pipeline& node, Paths& paths, const Streams& streams);
  void visit(const shell::Background& node, Paths& paths, const Streams& streams);
  void visit(const shell::Subshell& node, Paths& paths, const Streams& streams);
  void visit(const shell::Group& node, Paths& paths, const Streams& streams);
  void visit(const shell::If& node, Paths& paths, const Streams& streams);
  void visit(const shell::Case& node, Paths& paths, const Streams& streams);
  void visit(const shell::Arithmetic& node, Paths& paths, const Streams& streams);
  void visit(const shell::Conditional& node, Paths& paths, const Streams& streams);
  void visit(const shell::Function& node, Paths& paths, const Streams& streams);

  // loops.cpp
  void visit(const shell::While& node, Paths& paths, const Streams& streams);
  void visit(const shell::For& node, Paths& paths, const Streams& streams);
  void visit(const shell::ArithmeticFor& node, Paths& paths, const Streams& streams);
  /// Runs a loop's body once. Paths that break out are added to `left`.
  void run_iteration(const shell::Command& body, Paths& paths, Paths& left, const Streams& streams);
  template <class Iterate>
  void run_until_stable(Paths& paths, Iterate iterate);
  void jump(Invoked& call);

  // redirections.cpp
  void run_redirected(const shell::Command& command, Path path, Paths& results, const Streams& streams);

  // traps.cpp
  void set_trap(Invoked& call);
  /// Runs and forgets the traps from `first` on, for a shell that ends on these paths.
  void run_exit_traps(size_t first, const Paths& ends, const Streams& streams);

  // simple_commands.cpp
  void visit(const shell::Simple& node, Paths& paths, const Streams& streams);
  void run_simple(const shell::Simple& node, Path path, Paths& results, const Streams& streams);
  void note_locals(std::span<const Value> words, State& state, const State& before);
  void assign(const shell::Assignment& assignment, State& state, const Value& input, bool exported);
  void dispatch(Invoked& call, bool see_functions);
  bool run_control_builtin(Invoked& call);
  void call_function(const FunctionDefinition& function, Invoked& call);
  void evaluate(Invoked& call, const Value& text, const std::string& file = {});
  void source_file(Invoked& call);

  Session& session_;
  const Source* source_ = nullptr;
  const shell::Command* command_ = nullptr;
  std::vector<Loop> loops_;
  std::vector<Frame> frames_;
  Paths exited_;
  std::vector<std::pair<FunctionDefinition, State>> uncalled_;
  Status substitution_status_ = Status::succeeded;
  int forks_ = 0;  ///< Enclosing pipelines and background jobs.
  int tests_ = 0;  ///< Enclosing conditions, in which `set -e` has no effect.
  int connections_ = 0;
  std::vector<ExitTrap> exit_traps_;
};

/// Removes twins, and merges paths if there are too many.
void settle(Paths& paths);
void append(Paths& paths, Paths more);
/// Adds the ways that a path goes on after a command.
void conclude(Path path, const Outcome& outcome, Paths& results);
/// Removes and returns the paths that may have this status. One that may have both is in both.
Paths take(Paths& paths, Status status);

/// Raises a counter while it lives.
class Raised {
 public:
  explicit Raised(int& counter, bool raise = true) : counter_(counter), by_(raise ? 1 : 0) {
    counter_ += by_;
  }
  Raised(const Raised&) = delete;
  Raised& operator=(const Raised&) = delete;
  ~Raised() { counter_ -= by_; }

 private:
  int& counter_;
  int by_;
};

/// Gives a variable another value while it lives.
template <class T>
class Restored {
 public:
  Restored(T& variable, std::type_identity_t<T> value)
      : variable_(variable), old_(std::exchange(variable, value)) {}
  Restored(const Restored&) = delete;
  Restored& operator=(const Restored&) = delete;
  ~Restored() { variable_ = old_; }

 private:
  T& variable_;
  T old_;
};

/// Parses text that a command runs, and reports it if it is not understood. Null if it cannot be looked at.
const Session::Parsed* parse_nested(Session& session, const Value& text, const std::string& file = {},
                                    size_t first_line = 1);

}  // namespace ambit::effects
