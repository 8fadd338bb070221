// The commands that point a branch, or HEAD, somewhere else.

#include "base/text.hpp"
#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"

namespace ambit::effects::git {
namespace {

std::string without_branch_prefix(const std::string& ref) {
  return ref.starts_with(kBranches) ? ref.substr(kBranches.size()) : ref;
}

void delete_branches(Process& process, std::span<const Value> names) {
  // One look at the history is enough to say why it matters, and a list may be long.
  constexpr size_t kMostChecked = 4;
  const Checkout checkout(process);
  for (const Value& name : names.first(std::min(names.size(), kMostChecked))) {
    const std::string ref = concat(kBranches, name.text);
    if (!name.is_exact() || checkout.repository() == nullptr || checkout.refs().resolve(ref).empty())
      continue;
    if (checkout.repository()->is_kept_elsewhere(ref)) continue;
    const std::string message =
        concat("deletes ", name.text, ", whose commits were found on no other branch");
    return process.report().danger("git-delete-branch", message, {}, true);
  }
  process.report().danger("git-delete-branch");
}

}  // namespace

void branch(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  if (invocation.has("--show-current")) process.outcome.output = current_branch_line();
  const std::vector<Value> names = process.operand_values();
  const bool deletes_by_force =
      invocation.has("-D") || (invocation.has("--delete") && invocation.has("--force"));
  if (deletes_by_force && !invocation.has("--remotes")) return delete_branches(process, names);
  if (names.empty() || invocation.has("--list --delete -D")) return;
  const bool from_other = invocation.has("--move --copy -M -C");
  const std::string& target = from_other ? names.back().text : names.front().text;
  if (invocation.has("--force -M -C")) {
    const Checkout checkout(process);
    if (!from_other || names.size() > 1 || target != checkout.branch()) checkout.abandon_commits(target);
  }
  if (invocation.has("--move -M") && names.size() == 1) note_switch(process, target);
}

void rebase(Process& process) {
  const std::vector<catalog::Argument>& operands = process.invocation.operands;
  if (operands.size() == 2) note_switch(process, operands[1].value);
}

void update_ref(Process& process) {
  if (process.invocation.operands.empty() || process.invocation.has("-d")) return;
  const Value ref = process.value(process.invocation.operands[0]);
  if (ref.text == "HEAD") {
    Checkout(process).abandon_current_commits();
  } else if (ref.text.starts_with(kBranches) || !ref.text.starts_with("refs/")) {
    Checkout(process).abandon_commits(without_branch_prefix(ref.text));
  }
}

void symbolic_ref(Process& process) {
  const std::vector<Value> operands = process.operand_values();
  if (operands.empty() || operands[0].text != "HEAD") return;
  if (operands.size() == 1) {
    process.outcome.output = current_branch_line();
  } else {
    note_switch(process, without_branch_prefix(operands[1].text));
  }
}

}  // namespace ambit::effects::git
