#include "sandbox/run.hpp"

#include <cstdlib>

#include "base/terminal.hpp"
#include "cli/policy_options.hpp"
#include "sandbox/explain.hpp"

namespace ambit::cli {
namespace {

/// `--role` adds to the role that the caller is in already.
std::vector<policy::Role> roles_of(const Arguments& arguments, const policy::Policy& policy) {
  std::vector<policy::Role> roles;
  const char* inherited = std::getenv("AMBIT_ROLE");
  if (inherited != nullptr && inherited[0] != '\0') roles.push_back(policy::role_named(policy, inherited));
  for (const std::string& name : arguments.values("--role"))
    roles.push_back(policy::role_named(policy, name));
  return roles;
}

int run(const Arguments& arguments) {
  const bool explains = arguments.has("--explain");
  if (!explains && arguments.operands.empty())
    throw Error("give a command, as in `ambit run -- make test`", Fault::usage);
  const sandbox::Kernel kernel = sandbox::Kernel::of_this_machine(!arguments.has("--no-mounts"));

  policy::Engine engine(engine_options(arguments));
  const std::string folder = machine::working_directory();
  const policy::Policy& policy = engine.policy(folder);
  const effects::World& world = engine.world(folder);
  const std::vector<policy::Role> roles = roles_of(arguments, policy);
  const sandbox::Plan plan = sandbox::plan_for(
      sandbox::intent_of(policy, roles, world, engine.folders(world.project).user, kernel.mounts), kernel,
      world);

  if (explains) {
    print_notes(policy.notes);
    print(sandbox::explain(plan, world.environment.home));
    return plan.refusals.empty() ? 0 : static_cast<int>(Fault::unavailable);
  }
  if (!roles.empty()) ::setenv("AMBIT_ROLE", roles[0].name.c_str(), 1);
  return sandbox::run(plan, arguments.operands);
}

constexpr Option kOptions[] = {
    kModeOption,
    kRoleOption,
    kPolicyOption,
    {"--explain", "", "Run nothing; list what this kernel would enforce, and what not"},
    {"--no-mounts", "", "Use Landlock and seccomp alone, even where user namespaces are available"},
};

}  // namespace

extern constexpr Command kRun{.name = "run",
                              .summary = "Run a command that the kernel holds to the mode and the path rules",
                              .example = "ambit run --mode 0407 -- npm test",
                              .options = kOptions,
                              .operands = kWrappedCommand,
                              .run = run};

}  // namespace ambit::cli
