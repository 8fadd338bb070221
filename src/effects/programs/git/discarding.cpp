// The commands that overwrite or delete files in the working tree.

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"
#include "machine/git/ignore.hpp"

namespace ambit::effects::git {
namespace {

using FileState = machine::UnsavedFile::State;

Discards all_changes() {
  return {.modified = true, .conflicted = true, .staged = true};
}

bool is_head(const Value& revision) {
  return is_one_of(revision.text, {"HEAD", "@"});
}

void restore_paths(Process& process, std::span<const Value> pathspecs, Discards discards) {
  // Taking one side of a conflict is how it is resolved.
  discards.modified = true;
  discards.conflicted = !process.invocation.has("--ours");
  write_named_paths(process, pathspecs);
  const Checkout checkout(process);
  const bool names_all = process.invocation.has("--pathspec-from-file --all") || pathspecs.empty();
  checkout.discard(names_all ? Selection() : Selection(process, checkout.top(), pathspecs), discards);
}

/// `created` and `recreated` are the options that name a new branch, and one that may exist already.
void change_branch(Process& process, std::span<const Value> operands, std::string_view created,
                   std::string_view recreated) {
  const catalog::Invocation& invocation = process.invocation;
  if (invocation.has("--force")) Checkout(process).discard({}, all_changes());
  if (invocation.has(recreated)) {
    const Checkout checkout(process);
    const std::string name(invocation.value(recreated));
    if (!operands.empty() || name != checkout.branch()) checkout.abandon_commits(name);
    note_switch(process, name);
  } else if (invocation.has(created)) {
    note_switch(process, invocation.value(created));
  } else if (invocation.has("--detach")) {
    note_switch(process, "");
  } else if (!operands.empty() && !is_head(operands[0])) {
    std::string_view name = operands[0].text;
    if (invocation.has("--track")) take_until(name, '/');
    note_switch(process, name);
  }
}

/// Whether the first operand of `git checkout`, given no `--`, starts its paths.
bool starts_with_path(Process& process, const Value& first) {
  return looks_like_path(process, first) && !(first.is_exact() && Checkout(process).refs().knows(first.text));
}

}  // namespace

void checkout(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  auto [revisions, paths] = Operands(process);
  const bool makes_branch = invocation.has("-b -B --detach --track");
  if (invocation.double_dash == 0 && !makes_branch && !revisions.empty()) {
    const auto first_path = revisions.begin() + (starts_with_path(process, revisions[0]) ? 0 : 1);
    paths.assign(first_path, revisions.end());
    revisions.erase(first_path, revisions.end());
  }
  if (paths.empty() && !invocation.has("-p --patch --pathspec-from-file"))
    return change_branch(process, revisions, "-b", "-B");
  const bool from_commit = !revisions.empty();
  restore_paths(process, paths, {.staged = from_commit, .named = from_commit});
}

void switch_branch(Process& process) {
  change_branch(process, process.operand_values(), "--create", "--force-create");
}

void restore(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const bool unstages = invocation.has("--staged");
  if (unstages && !invocation.has("--worktree")) {
    process.session.git.restaged = true;
  } else {
    restore_paths(process, process.operand_values(),
                  {.staged = unstages, .named = unstages || invocation.has("--source")});
  }
}

void reset(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const Operands operands(process);
  const bool moves_head =
      operands.before.size() == 1 && operands.after.empty() && !is_head(operands.before[0]);
  if (!invocation.has("--hard --merge --keep")) {
    process.session.git.restaged = true;
    process.session.git.unearthed |= moves_head && !looks_like_path(process, operands.before[0]);
    return;
  }
  const Checkout checkout(process);
  if (invocation.has("--hard --merge"))
    checkout.discard({}, invocation.has("--hard") ? all_changes() : Discards{.staged = true});
  if (moves_head) checkout.abandon_current_commits();
}

void checkout_index(Process& process) {
  if (process.invocation.has("--force")) restore_paths(process, process.operand_values(), {});
}

void read_tree(Process& process) {
  if (process.invocation.has("--reset") && process.invocation.has("-u"))
    Checkout(process).discard({}, all_changes());
  process.session.git.restaged = true;
}

void clean(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const Checkout checkout(process);
  const std::vector<Value> pathspecs = process.operand_values();
  const bool only_ignored = invocation.has("-X");
  const bool takes_folders = invocation.has("-d") || !pathspecs.empty();
  const bool takes_checkouts = process.option_values("--force").size() > 1;
  const Selection selection(process, checkout.top(), pathspecs);
  const std::string start = selection.roots().front();

  std::string patterns;
  for (const Value& pattern : process.option_values("--exclude")) patterns += pattern.text + "\n";
  const machine::git::IgnorePatterns excluded(patterns, false);
  const auto spares = [&](std::string_view path, bool is_folder, FileState state) {
    if (!only_ignored && excluded.ignores(path, is_folder).value_or(false)) return true;
    if (!is_folder || path::is_within(start, path)) return false;
    if (!takes_folders && (!only_ignored || state == FileState::ignored)) return true;
    return !takes_checkouts && process.session.disk.existed(concat(checkout.top(), "/", path, "/.git"));
  };
  // With -X the patterns add to what is deleted, and a negated one may do so in any case.
  const Discards discards{.untracked = !only_ignored || !patterns.empty(),
                          .ignored = only_ignored || invocation.has("-x") || contains(patterns, '!'),
                          .spares = spares};
  checkout.report(checkout.loss(selection, discards), "git-clean", "deletes, beyond git's recovery,");
}

void sparse_checkout(Process& process) {
  // A tracked folder that leaves the cone is deleted with the ignored files in it.
  const Checkout checkout(process);
  const std::vector<Value> kept = process.operand_values();
  const Selection cone(process, checkout.top(), kept);
  const auto spares = [&](std::string_view path, bool is_folder, FileState) {
    if (!kept.empty() && cone.selects(std::string(path))) return true;
    if (!is_folder && !contains(path, '/')) return true;
    const auto tracked = checkout.repository()->tracked(path.substr(0, path.find('/')));
    return tracked && tracked->empty();
  };
  checkout.report(checkout.loss({}, {.ignored = true, .spares = spares}), "git-clean",
                  "deletes, beyond git's recovery,");
}

}  // namespace ambit::effects::git
