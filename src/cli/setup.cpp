#include "automode/show.hpp"
#include "base/text.hpp"
#include "cli/jobs.hpp"
#include "hosts/setup/doctor.hpp"
#include "hosts/setup/install.hpp"
#include "policy/engine.hpp"

namespace ambit::cli {
namespace {

using hosts::Finding;
using hosts::Host;
using hosts::Setup;

constexpr Option kHostOption{"--host", "HOST",
                             "Only this agent: claude, codex, gemini, opencode, copilot or cursor"};
constexpr Option kInitOptions[] = {kHostOption, kYesOption, kDryRunOption};

/// Those that the user named, or else those that are here.
std::vector<const Host*> chosen_hosts(const Arguments& arguments, const Setup& setup) {
  std::vector<const Host*> chosen;
  for (const std::string& name : arguments.values("--host")) {
    const Host* host = &hosts::host_named(name);
    std::erase(chosen, host);
    chosen.push_back(host);
  }
  if (!chosen.empty()) return chosen;
  for (const Host* host : hosts::kHosts) {
    if (hosts::is_present(*host, setup)) chosen.push_back(host);
  }
  return chosen;
}

void require_any(const std::vector<const Host*>& chosen) {
  if (!chosen.empty()) return;
  throw Error("found no agent on PATH and no agent's folder in the home folder; name one with --host",
              Fault::unavailable);
}

/// Returns whether all is well.
bool report(std::string_view title, std::string_view when_well, const std::vector<Finding>& findings) {
  print_state(title, findings.empty() ? Style::green : Style::red,
              findings.empty() ? when_well : count_of(findings.size(), "problem"));
  for (const Finding& finding : findings) print(indented(concat(finding.problem, "\nFix: ", finding.fix)));
  return findings.empty();
}

int run_init(const Arguments& arguments) {
  const Setup setup = Setup::of_this_process();
  const std::vector<const Host*> chosen = chosen_hosts(arguments, setup);
  require_any(chosen);
  bool well = true;
  std::vector<Job> jobs;
  for (const Host* host : chosen) {
    const auto plan = [&, host] {
      const hosts::Plan install = hosts::Plan::to_install(*host, setup);
      return Planned{install.diff(), [install] { install.apply(); }};
    };
    const auto done = [&, host](bool changed) {
      well &= report(host->title, changed ? "guarded from its next start" : "already guarded",
                     hosts::examine(*host, setup));
    };
    jobs.push_back({host->title, plan, done});
  }
  const int status = carry_out(jobs, arguments);
  return status == 0 && !well ? 1 : status;
}

int run_doctor(const Arguments& arguments) {
  const Setup setup = Setup::of_this_process();
  const std::vector<const Host*> chosen = chosen_hosts(arguments, setup);
  bool well = report("Policy", "loads", hosts::examine_policy(setup));
  if (well) {
    for (const std::string& gap :
         automode::gaps_in_prose_rules(policy::Engine().policy(setup.places.project), setup.places)) {
      print(indented("Note: " + gap));
    }
  }
  require_any(chosen);
  for (const Host* host : chosen) well = report(host->title, "guarded", hosts::examine(*host, setup)) && well;
  return well ? 0 : 1;
}

}  // namespace

extern constexpr Command kInit{
    .name = "init",
    .summary = "Install the hook in every agent found here",
    .example = "ambit init --dry-run\nambit init --host claude --yes",
    .options = kInitOptions,
    .run = run_init,
};

extern constexpr Command kDoctor{
    .name = "doctor",
    .summary = "Prove that each agent's hook is live; exit 1 if anything would silence one",
    .example = "ambit doctor",
    .options = {&kHostOption, 1},
    .run = run_doctor,
};

}  // namespace ambit::cli
