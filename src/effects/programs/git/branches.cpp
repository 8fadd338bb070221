// The commands that point a branch, or HEAD, somewhere else.

#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"

namespace ambit::effects::git {
namespace {

constexpr std::string_view kBranches = "refs/heads/";

std::string without_branch_prefix(const std::string& ref) {
  return ref.starts_with(kBranches) ? ref.substr(kBranches.size()) : ref;
}

}  // namespace

void branch(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  if (invocation.has("--show-current")) process.outcome.output = current_branch_line();
  const std::vector<Value> names = process.operand_values();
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
