// The commands that move content between the working tree, the index and the stash.

#include "base/path.hpp"
#include "effects/actions/copying.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"

namespace ambit::effects::git {

void add(Process& process) {
  if (process.invocation.has("--dry-run")) return;
  process.session.git.restaged = true;
  if (!process.invocation.has("--force")) return;
  process.session.git.added_ignored = true;
  // Being ignored is what keeps a secret out of the history.
  for (const Value& given : process.operand_values()) {
    if (Pathspec(given.text).is_plain()) archive_path(process, given);
  }
}

void rm(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  if (invocation.has("--cached")) {
    process.session.git.restaged = true;
    return;
  }
  const std::vector<Value> pathspecs = process.operand_values();
  write_named_paths(process, pathspecs);
  // Unforced, it refuses a file that differs from HEAD.
  if (!invocation.has("--force")) return;
  const Checkout checkout(process);
  checkout.discard(
      invocation.has("--pathspec-from-file") ? Selection() : Selection(process, checkout.top(), pathspecs),
      {.modified = true, .conflicted = true, .staged = true});
}

void mv(Process& process) {
  std::vector<Value> sources = process.operand_values();
  if (sources.size() < 2) return;
  const Value destination = std::move(sources.back());
  sources.pop_back();
  if (process.invocation.has("--force")) {
    std::vector<Value> overwritten;
    overwritten.reserve(sources.size());
    for (const Value& source : sources)
      overwritten.push_back(destination_of(process, source, destination, {}));
    const Checkout checkout(process);
    checkout.discard(Selection(process, checkout.top(), overwritten),
                     {.modified = true, .staged = true, .named = true});
  }
  copy_paths(process, sources, destination, {.moves = true});
}

void unstash(Process& process) {
  process.session.git.unearthed = true;
}

}  // namespace ambit::effects::git
