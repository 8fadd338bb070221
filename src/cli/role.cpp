#include <algorithm>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/policy_options.hpp"
#include "roles/installation.hpp"
#include "roles/limits.hpp"

namespace ambit::cli {
namespace {

/// The policy in force where the command is run.
struct InForce {
  explicit InForce(const Arguments& arguments)
      : engine(engine_options(arguments)), folder(chosen_folder(arguments)), policy(engine.policy(folder)) {
    print_notes(policy.notes);
  }

  policy::Engine engine;
  std::string folder;
  const policy::Policy& policy;
};

int list(const Arguments& arguments) {
  const std::vector<policy::Role> roles = policy::all_roles(InForce(arguments).policy);
  size_t width = 0;
  for (const policy::Role& role : roles) width = std::max(width, role.name.size());
  for (const policy::Role& role : roles)
    print(concat(pad_right(role.name, width + 2), printable(role.description), "\n"));
  return 0;
}

int show(const Arguments& arguments) {
  const InForce here(arguments);
  print(roles::describe(policy::role_named(here.policy, arguments.operands[0]), here.policy));
  return 0;
}

int write(const Arguments& arguments) {
  InForce here(arguments);
  const policy::Role role = policy::role_named(here.policy, arguments.operands[0]);
  // Hosts have agents of their own called `plan` and `research`, which the entry in `agents` would bind too.
  roles::Installation::Request request{
      .agent = {arguments.has("--as") ? arguments.value("--as") : role.name + "-agent", role},
      .in_project = arguments.has("--project"),
      .replaces_others = arguments.has("--force")};
  for (const std::string& host : arguments.values("--host")) {
    const roles::Target* target = &roles::target_named(host);
    if (std::count(request.targets.begin(), request.targets.end(), target) == 0)
      request.targets.push_back(target);
  }
  if (request.targets.empty()) throw Error("name the agent to write for, as in --host claude", Fault::usage);
  const std::string& project = here.engine.world(here.folder).project;
  if (request.in_project && project.empty()) throw Error("--project needs a project folder", Fault::usage);

  const roles::Installation installation(request, hosts::Places::of_this_process(project),
                                         here.engine.folders(project));
  const bool is_dry = arguments.has("--dry-run");
  if (!is_dry) installation.apply();
  for (const settings::FileChange& change : installation.changes()) {
    print(is_dry ? change.diff()
                 : concat(change.changes() ? "Wrote " : "Up to date: ", printable(change.path), "\n"));
  }
  for (const roles::Target* target : request.targets) {
    for (const roles::Limit& limit : roles::limits_of(role)) {
      if (limit.enforcers_on(*target) == "nothing")
        print_notes({concat("on ", target->name, ", nothing enforces \"", limit.text, "\"")});
    }
  }
  return 0;
}

int flags(const Arguments& arguments) {
  const policy::Role role = policy::role_named(InForce(arguments).policy, arguments.operands[0]);
  print(roles::claude_flags(role) + "\n");
  for (const roles::Limit& limit : roles::limits_of(role)) {
    if (limit.in_list == roles::Limit::InList::yes || !limit.by_hook) continue;
    print_notes({concat("no flag says \"", limit.text, "\"; set AMBIT_ROLE=", role.name,
                        " for the hook to enforce it")});
  }
  return 0;
}

constexpr Option kReadingOptions[] = {kCwdOption, kPolicyOption};
constexpr Option kWriteOptions[] = {
    {"--host", "HOST", "claude, codex, gemini, opencode, copilot or zed; may be repeated"},
    {"--as", "AGENT", "The agent's name, in place of ROLE-agent"},
    {"--project", "", "Write into this project, not into your home folder"},
    {"--force", "", "Replace an agent of that name that Ambit did not write"},
    {"--dry-run", "", "Only show what would change"},
    kCwdOption,
};

}  // namespace

extern constexpr Command kRole{
    .name = "role", .summary = "Give agents roles that limit them", .example = "ambit role list"};

extern constexpr Command kRoleList{.name = "role list",
                                   .summary = "List the built-in roles and your own",
                                   .example = "ambit role list",
                                   .options = kReadingOptions,
                                   .run = list};

extern constexpr Command kRoleShow{.name = "role show",
                                   .summary = "Show a role's limits, and what enforces each on each host",
                                   .example = "ambit role show review",
                                   .options = kReadingOptions,
                                   .operands = "ROLE",
                                   .run = show};

extern constexpr Command kRoleWrite{
    .name = "role write",
    .summary = "Write a subagent or profile for a role, and bind it in the policy",
    .example = "ambit role write review --host claude",
    .options = kWriteOptions,
    .operands = "ROLE",
    .run = write};

extern constexpr Command kRoleFlags{.name = "role flags",
                                    .summary = "Print Claude Code's flags for one run in a role",
                                    .example = "ambit role flags review",
                                    .options = kReadingOptions,
                                    .operands = "ROLE",
                                    .run = flags};

}  // namespace ambit::cli
