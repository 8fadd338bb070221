#pragma once

#include <optional>
#include <string>

#include "effects/actions/deletion.hpp"
#include "effects/programs/git/pathspec.hpp"
#include "effects/programs/process.hpp"
#include "machine/git/config.hpp"
#include "machine/git/refs.hpp"

namespace ambit::effects::git {

inline constexpr std::string_view kBranches = "refs/heads/";

/// Which unsaved files a command destroys, among those that it selects.
struct Discards {
  bool modified = false;
  bool conflicted = false;
  bool staged = false;
  bool untracked = false;
  bool ignored = false;
  /// It writes a commit's files, so an untracked file that it names outright is overwritten too.
  bool named = false;
  /// Untracked or ignored files and folders that it leaves alone.
  machine::Repository::Skip spares;
};

/// The checkout that a git command works in, with what earlier commands of the call may have done to it.
class Checkout {
 public:
  explicit Checkout(Process& process) : Checkout(process, process.cwd) {}
  Checkout(Process& process, const std::string& folder);

  /// Empty if there is none, or it cannot be told which it is.
  const std::string& top() const { return top_; }
  /// Null if it cannot be read.
  const machine::Repository* repository() const;
  const machine::git::Refs& refs() const;
  machine::git::Config config() const;
  /// The branch that HEAD is most likely on by now. Empty if it is detached, and with holes if it is not
  /// known.
  std::string branch() const;

  Loss loss(const Selection& selection, const Discards& discards) const;
  /// Reports the loss, if any. `deed` is like "discards uncommitted changes in".
  void report(const Loss& loss, std::string_view hazard, std::string_view deed) const;
  /// Reports the loss of changes to tracked files.
  void discard(const Selection& selection, const Discards& discards) const;
  /// Reports the commits that only a branch holds, for a command that points it elsewhere. Empty is a
  /// detached HEAD.
  void abandon_commits(const std::string& branch) const;
  /// The same for whichever branch HEAD may be on.
  void abandon_current_commits() const;

 private:
  std::string stored_branch() const;
  std::vector<std::string> switched_to() const;
  Discards widened(Discards discards) const;
  void add_moved_files(const Selection& selection, Loss& loss) const;

  Process& process_;
  std::string top_;
  /// It is new in this call, or a scratch copy in a temp folder, so it holds nothing to lose.
  bool is_disposable_ = false;
  mutable std::optional<machine::git::Refs> refs_;
};

/// A command's operands on either side of `--`. Without one, all come before it.
struct Operands {
  explicit Operands(const Process& process);

  std::vector<Value> before;
  std::vector<Value> after;
};

/// Whether a word that could be a revision or a path is a path. It costs no look at the repository.
bool looks_like_path(const Actor& actor, const Value& word);
/// Records that the files which the pathspecs name outright are written.
void write_named_paths(Actor& actor, std::span<const Value> pathspecs);
void note_switch(Process& process, std::string_view branch);
/// Output that is the current branch's name.
Value current_branch_line();

}  // namespace ambit::effects::git
