// The commands that move content between the working tree, the index and the stash.

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "effects/actions/copying.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"

namespace ambit::effects::git {
namespace {

constexpr size_t kMostStashesNamed = 3;

/// What `git stash list` says of each entry, newest first. Empty if an earlier command may have renumbered
/// them.
std::vector<std::string> stash_subjects(Process& process) {
  const std::vector<Step>& steps = process.report().analysis().steps;
  const auto uses_stash = [](const Step& step) {
    return std::find(step.words.begin(), step.words.end(), "stash") != step.words.end();
  };
  if (!process.session.spend(steps.size()) || std::count_if(steps.begin(), steps.end(), uses_stash) > 1)
    return {};
  const std::string folder = Checkout(process).refs().folders().common;
  if (folder.empty()) return {};
  const std::string log =
      process.session.world.machine->read(folder + "/logs/refs/stash", kMebibyte).value_or("");
  std::vector<std::string> subjects;
  for (const std::string_view line : split(log, "\n"))
    subjects.emplace_back(line.substr(line.find('\t') + 1, 60));
  std::reverse(subjects.begin(), subjects.end());
  return subjects;
}

}  // namespace

void add(Process& process) {
  if (process.invocation.has("--dry-run")) return;
  process.session.git.restaged = true;
  if (!process.invocation.has("--force")) return;
  process.session.git.added_ignored = true;
  // Being ignored is what keeps a secret out of the history.
  std::vector<Value> pathspecs = process.operand_values();
  if (pathspecs.empty()) pathspecs = {{"."}};
  for (const Value& given : pathspecs) {
    const Pathspec spec(given.text);
    if (!spec.excludes)
      archive_path(process, {spec.path.empty() ? "." : spec.path,
                             static_cast<Traits>(given.traits | (spec.is_plain() ? 0 : kUnmatchedGlob))});
  }
}

void commit(Process& process) {
  // The name is too common to mean anything outside a commit, where pre-commit reads it.
  const Variable* skipped = process.shell.find("SKIP");
  if (skipped != nullptr && skipped->exported) {
    process.report().danger("skip-safeguard", "switches commit hooks off with SKIP");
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

void stash(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const bool takes_all =
      invocation.operands.empty() && !invocation.has("-S --staged -p --patch --pathspec-from-file");
  if (takes_all && process.session.conditions == 0) process.session.git.stashed = Checkout(process).top();
}

void unstash(Process& process) {
  process.session.git.unearthed = true;
}

void drop_stash(Process& process) {
  const std::vector<std::string> stashes = stash_subjects(process);
  const std::vector<Value> operands = process.operand_values();
  const bool clears = process.words[process.invocation.last_subcommand].text == "clear";
  std::vector<std::string> lost;
  for (size_t i = 0; i < stashes.size() && lost.size() < kMostStashesNamed; ++i) {
    const std::string number = std::to_string(i);
    const std::string name = concat("stash@{", number, "}");
    const bool is_named = operands.empty() ? i == 0 : operands[0].text == name || operands[0].text == number;
    if (clears || is_named) lost.push_back(concat(name, " (", stashes[i], ")"));
  }
  if (lost.empty()) return process.report().danger("git-stash-drop");
  const char* more = clears && stashes.size() > lost.size() ? " and more" : "";
  process.report().danger("git-stash-drop", concat("throws away ", join(lost, ", "), more), {}, true);
}

}  // namespace ambit::effects::git
