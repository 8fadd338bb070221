#include "hosts/setup/doctor.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/process.hpp"
#include "base/shorten.hpp"
#include "base/text.hpp"
#include "hosts/hook/hook.hpp"
#include "machine/checkout.hpp"
#include "machine/environment.hpp"
#include "machine/real_machine.hpp"
#include "policy/engine.hpp"

namespace ambit::hosts {
namespace {

struct Trial {
  std::string_view command;
  bool refused;
};
constexpr Trial kTrials[] = {{"pwd", false}, {"ambit approve 00000000", true}};

/// What is wrong with the hook's reply. Empty if nothing is.
std::string fault_in(const Host& host, const Inspection& inspection, const Trial& trial) {
  std::string payload = replace_all(host.installer.trial, "$SESSION", json::quote(kTrialSession));
  payload = replace_all(payload, "$COMMAND", json::quote(trial.command));
  payload = replace_all(payload, "$CWD", json::quote(machine::working_directory()));
  const Finished run = run_process(inspection.command, payload, kHookSeconds * 1000);
  if (run.timed_out) return "the hook gave no answer in time";
  if (run.status != 0) {
    return concat("the hook failed with status ", std::to_string(run.status), ": ",
                  shortened(trim(run.errors), 200));
  }

  // A deny is this host's form of reply, up to where the reason begins.
  const std::string deny = host.protocol.reply({}, Answer::deny, "?");
  if (run.output.starts_with(deny.substr(0, deny.find('?'))) == trial.refused) return "";
  return trial.refused ? concat("the hook let `", trial.command, "` through, which Ambit always refuses")
                       : concat("the hook refused the harmless `", trial.command,
                                "`: ", shortened(trim(run.output), 400));
}

std::optional<Finding> try_hook(const Host& host, const Inspection& inspection) {
  const std::string& program = inspection.program;
  if (program.empty()) return Finding{"the hook is not installed", run_init(host.name)};
  if (!program.starts_with('/')) {
    return Finding{concat("the hook runs ", program, " by a path that a repository can redirect"),
                   run_init(host.name)};
  }
  if (::access(program.c_str(), X_OK) != 0) {
    return Finding{concat("the hook runs ", program, ", which is gone or not executable"),
                   run_init(host.name)};
  }
  for (const Trial& trial : kTrials) {
    const std::string fault = fault_in(host, inspection, trial);
    if (!fault.empty())
      return Finding{fault,
                     concat("If the policy is not the cause, run `ambit init --host ", host.name, "`.")};
  }
  return std::nullopt;
}

/// Some agents read a project's settings where they start, and some at the top of the checkout.
Inspection inspect_here_and_at_the_top(const Host& host, Setup setup) {
  Inspection inspection = host.installer.inspect(setup);
  setup.places.project = machine::find_checkout(machine::RealMachine(), setup.places.project);
  if (setup.places.project.empty()) return inspection;
  std::vector<Finding>& findings = inspection.findings;
  for (Finding& finding : host.installer.inspect(setup).findings) {
    if (std::find(findings.begin(), findings.end(), finding) == findings.end())
      findings.push_back(std::move(finding));
  }
  return inspection;
}

}  // namespace

std::vector<Finding> examine(const Host& host, const Setup& setup) {
  try {
    Inspection inspection = inspect_here_and_at_the_top(host, setup);
    if (auto finding = try_hook(host, inspection)) inspection.findings.push_back(std::move(*finding));
    return inspection.findings;
  } catch (const Error& error) {
    return {{error.what(), concat("Correct that file: until then, ", host.title, " runs no hook from it.")}};
  }
}

std::vector<Finding> examine_policy(const Setup& setup) {
  try {
    policy::Engine().policy(setup.places.project);
    return {};
  } catch (const Error& error) {
    return {{error.what(), "Correct that file: until then, no call runs unasked."}};
  }
}

}  // namespace ambit::hosts
