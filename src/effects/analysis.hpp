#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/span.hpp"
#include "catalog/hazards.hpp"
#include "catalog/mode.hpp"

// What a call would do. Words and targets may have holes (base/holes.hpp); messages do not.

namespace ambit::effects {

inline constexpr int kNoStep = -1;

/// The part of the call that a finding comes from.
struct Site {
  Span span;  ///< In the call's text.
  /// The command that does it. A redirection or a harmful assignment belongs to the step around its command.
  int step = kNoStep;
  std::string via;  ///< "Makefile:8: kubectl apply -f k8s", for what was found inside a script or task.
};

/// One simple command as it would really run, after expansion. A wrapper and what it runs are two steps.
struct Step {
  std::vector<std::string> words;
  /// The same without the program's folder and the options before its subcommand: `/usr/bin/git -C . push` is
  /// `git push`. Empty if that changes nothing.
  std::vector<std::string> plain_words;
  /// Whether an allow for `plain_words` may stand for `words`: only a system folder and harmless options
  /// went.
  bool plain_is_equivalent = true;
  std::string program_file;  ///< Where the first word leads, if it has a slash.
  std::string cwd;           ///< Where a program starts, if not in the call's own folder.
  Span span;
  int parent =
      kNoStep;      ///< The step that runs this one: `sudo`, `bash -c`, `npm run`. Always an earlier one.
  std::string via;  ///< As in Site.
};

struct Effect {
  Scope scope;
  Access access;
  std::string target;  ///< A resolved absolute path, a URL or host, or a few words.
  Site site;
  /// How much of a path target is touched: its name and metadata, its content, or all beneath it too.
  enum class Reach : uint8_t { none, name, content, tree } reach = Reach::none;
  std::string spelled;  ///< The absolute path before links were followed, if that differs.
};

struct Danger {
  const catalog::Hazard* hazard;
  std::string message;  ///< "discards uncommitted changes in docs/plan.md"
  std::string target;   ///< The resolved path concerned, if any.
  Site site;
  bool proven = false;  ///< Lost work was found on disk, not only presumed.
};

struct Unknown {
  std::string message;  ///< "runs frobnicate, which is not in the catalogue"
  Site site;
  bool hides_commands =
      false;             ///< A bound or a syntax error kept commands from being seen. No rule clears it.
  bool is_path = false;  ///< The command is understood, but not which file it is given.
};

struct Analysis {
  std::vector<Step> steps;
  std::vector<Effect> effects;
  std::vector<Danger> dangers;
  std::vector<Unknown> unknowns;
  std::optional<Unknown> syntax_error;  ///< Also among the unknowns.
  std::string refusal;                  ///< Set if the call is past a limit of size or nesting: deny it.
  bool depends_on_files = false;        ///< Git's state or a file's content decided something.

  /// The union of the effects; 0004 if there is none.
  Mode required() const {
    Mode mode;
    for (const Effect& effect : effects) mode = mode | Mode::of(effect.scope, effect.access);
    return mode.bits == 0 ? Mode::of(Scope::workspace, Access::read) : mode;
  }
};

}  // namespace ambit::effects
