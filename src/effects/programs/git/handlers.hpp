#pragma once

#include "effects/programs/process.hpp"

// The handlers that catalog/programs/git.yaml names. Only those that could lose something read the
// repository.

namespace ambit::effects::git {

// looking.cpp
void diff(Process& process);
void archive(Process& process);
void log(Process& process);
void grep(Process& process);
void ls_files(Process& process);
void rev_parse(Process& process);

// discarding.cpp
void checkout(Process& process);
void switch_branch(Process& process);
void restore(Process& process);
void reset(Process& process);
void checkout_index(Process& process);
void read_tree(Process& process);
void clean(Process& process);
void sparse_checkout(Process& process);

// staging.cpp
void add(Process& process);
void commit(Process& process);
void rm(Process& process);
void mv(Process& process);
void stash(Process& process);
void unstash(Process& process);
void drop_stash(Process& process);

// branches.cpp
void branch(Process& process);
void rebase(Process& process);
void update_ref(Process& process);
void symbolic_ref(Process& process);

// worktrees.cpp
void init(Process& process);
void worktree_add(Process& process);
void worktree_move(Process& process);
void worktree_remove(Process& process);
void submodule_foreach(Process& process);

// remotes.cpp
void clone(Process& process);
void fetch(Process& process);
void remote_add(Process& process);
void push(Process& process);

// settings.cpp
void config(Process& process);
void alias(Process& process);
/// The role `git-option`: `-c`, `--git-dir` and `--work-tree`, which any subcommand may be given.
void apply_option(Process& process, const catalog::Argument& option);

}  // namespace ambit::effects::git
