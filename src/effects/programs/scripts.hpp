#pragma once

#include <optional>

#include "effects/programs/process.hpp"

// Running the project's own code. What is found inside it can only make a verdict stricter.

namespace ambit::effects {

/// While it lives, findings count as inside a script or task. `entered` is false if that one is already open.
class LookingThrough {
 public:
  LookingThrough(Session& session, std::string identity);
  LookingThrough(const LookingThrough&) = delete;
  LookingThrough& operator=(const LookingThrough&) = delete;
  ~LookingThrough();

  bool entered = false;

 private:
  Session& session_;
  Report::Bookmark bookmark_;
};

/// Records that a file is run and, while it lives, looks through it.
class OpenScript {
 public:
  OpenScript(Actor& actor, const Value& path);

  std::string name;           ///< For messages.
  std::optional<Value> text;  ///< Absent unless it is readable text in the workspace.
  bool is_new = false;        ///< An earlier command of the call wrote it.

 private:
  std::optional<LookingThrough> looking_;
};

/// Runs or builds the code at a path, without looking inside.
void run_path(Actor& actor, const Value& path);
/// Runs a command whose first word is the path of a program that no installer put there.
Outcome run_file(Actor& parent, const State& shell, std::span<const Value> words, const Value& input);
/// Runs `words` as a script and its arguments, under the interpreter that the process is.
void run_script(Process& process, std::span<const Value> words);
/// Runs a catalogued program, or else one of the project's own.
void run_project_command(Process& process, std::span<const Value> words);

}  // namespace ambit::effects
