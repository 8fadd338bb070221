// The commands that make, remove or enter other checkouts.

#include "effects/programs/git/worktrees.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/copying.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"

namespace ambit::effects::git {
namespace {

/// Whether nothing was at the path before the call, and nothing has been moved there.
bool is_vacant(const Session& session, const std::string& path) {
  const auto& changes = session.disk.changes();
  const auto fills_it = [&](const auto& change) {
    return !change.second.moved_from.empty() &&
           (path::is_within(change.first, path) || path::is_within(path, change.first));
  };
  return !has_hole(path) && !session.disk.existed(path) &&
         std::none_of(changes.begin(), changes.end(), fills_it);
}

/// A linked worktree of the project is part of the workspace, wherever among the user's files it is put.
void make_worktree(Process& process, const Value& folder) {
  Places& places = process.session.places;
  const std::optional<Place> place = resolve(process, folder);
  if (place && is_vacant(process.session, place->path) &&
      !places.workspace_of(Checkout(process).top()).empty() &&
      places.scope_of(place->path, Access::write) == Scope::external &&
      places.protection_of(place->path).empty() && !places.is_secret(place->path) &&
      !places.is_installed(place->path)) {
    places.add_worktree(place->path);
  }
  make_checkout(process, folder);
}

/// The top of the worktree that git finds by a path or by the last part of one. Empty if there is none.
std::string find_worktree(Process& process, const Value& name) {
  const machine::Machine& machine = *process.session.world.machine;
  const std::string registry = Checkout(process).refs().folders().common + "/worktrees";
  std::vector<std::string> matches;
  for (const machine::Entry& entry : machine.list(registry)) {
    const std::string own = path::join(registry, entry.name);
    const std::string marker = machine.read(own + "/gitdir", PATH_MAX).value_or("");
    const std::string top(path::parent(path::normalise(path::join(own, trim(marker)))));
    if (top.ends_with("/" + name.text)) matches.push_back(top);
  }
  if (matches.size() == 1) return matches[0];
  const std::optional<Place> place = resolve(process, name);
  return place && process.session.disk.existed(place->path + "/.git") ? place->path : "";
}

}  // namespace

void make_checkout(Process& process, const Value& folder) {
  const std::optional<Place> place = resolve(process, folder);
  const bool is_new = place && process.session.disk.type(place->path) == FileType::missing;
  if (place && is_vacant(process.session, place->path))
    process.session.git.new_checkouts.push_back(place->path);
  write_path(process, folder, Writing::folder);
  // Cloning often fails, and the `cd` after it then leaves later commands in the project.
  if (place && is_new && process.invocation.handler != "git-init")
    process.session.disk.change(place->path).certain = false;
  if (is_new) write_named_paths(process, std::span(&folder, 1));
}

void init(Process& process) {
  const std::vector<Value> operands = process.operand_values();
  make_checkout(process, operands.empty() ? Value{"."} : operands[0]);
}

void worktree_add(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  if (invocation.has("-B")) Checkout(process).abandon_commits(std::string(invocation.value("-B")));
  if (!invocation.operands.empty()) make_worktree(process, process.value(invocation.operands[0]));
}

void worktree_move(Process& process) {
  const std::vector<Value> operands = process.operand_values();
  if (operands.size() != 2) return;
  const std::string top = find_worktree(process, operands[0]);
  copy_paths(process, std::array{top.empty() ? operands[0] : Value{top}}, operands[1], {.moves = true});
}

void worktree_remove(Process& process) {
  const bool forced = process.invocation.has("--force");
  for (const Value& name : process.operand_values()) {
    const std::string top = find_worktree(process, name);
    const std::optional<Place> place = resolve(process, name);
    const std::vector<std::string>& made = process.session.git.new_checkouts;
    if (top.empty()) {
      const bool is_new = place && std::find(made.begin(), made.end(), place->path) != made.end();
      if (forced && !is_new) process.report().danger("git-remove-worktree");
      continue;
    }
    // Unforced, git refuses a worktree with changed or untracked files, but not one with ignored files.
    const Checkout worktree(process, top);
    const Discards discards{
        .modified = forced, .conflicted = forced, .staged = forced, .untracked = forced, .ignored = true};
    worktree.report(worktree.loss({}, discards), "git-remove-worktree",
                    "removes a worktree that has the only copy of");
    if (worktree.branch().empty()) worktree.abandon_commits("");
  }
}

void submodule_foreach(Process& process) {
  const std::vector<Value> command = process.operand_values();
  process.cwd = path::join(process.cwd, any_name());
  command.size() == 1 ? process.run_shell(command[0]) : process.run(command);
}

}  // namespace ambit::effects::git
