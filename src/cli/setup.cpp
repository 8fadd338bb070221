#include <algorithm>

#include "automode/show.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "hosts/setup/doctor.hpp"
#include "hosts/setup/install.hpp"
#include "policy/engine.hpp"

namespace ambit::cli {
namespace {

using hosts::Finding;
using hosts::Host;
using hosts::Plan;
using hosts::Setup;

constexpr size_t kTitleWidth = 13;

constexpr Option kHostOption{"--host", "HOST",
                             "Only this agent: claude, codex, gemini, opencode, copilot or cursor"};
constexpr Option kChangeOptions[] = {
    kHostOption,
    {"--yes", "", "Do not ask first"},
    {"--dry-run", "", "Show the change and stop"},
};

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

void print_line(std::string_view title, Style style, std::string_view state) {
  print(concat(pad_right(title, kTitleWidth), Painter::for_output()(style, state), "\n"));
}

/// Safe to print, and indented, line by line.
std::string indented(std::string_view text) {
  std::string shown;
  for (const std::string_view line : split(text, "\n")) shown += concat("  ", printable(line), "\n");
  return shown;
}

/// Returns whether all is well.
bool report(std::string_view title, std::string_view when_well, const std::vector<Finding>& findings) {
  print_line(title, findings.empty() ? Style::green : Style::red,
             findings.empty() ? when_well : count_of(findings.size(), "problem"));
  for (const Finding& finding : findings) print(indented(concat(finding.problem, "\nFix: ", finding.fix)));
  return findings.empty();
}

/// Plans, shows, confirms and applies a change for each host. One host's trouble does not stop the others.
class Change {
 public:
  Change(std::span<const Host* const> chosen, Plan (*make)(const Host&, const Setup&), const Setup& setup) {
    for (const Host* host : chosen) attempt(*host, [&] { plans_.emplace_back(host, make(*host, setup)); });
  }

  bool is_empty() const {
    return std::none_of(plans_.begin(), plans_.end(),
                        [](const auto& entry) { return entry.second.changes(); });
  }

  /// Calls `done` for each host that is now as planned. Returns the exit status.
  int carry_out(const Arguments& arguments, const std::function<void(const Host&, bool changed)>& done) {
    for (const auto& [host, plan] : plans_) print(plan.diff());
    if (!is_empty()) print("\n");
    if (arguments.has("--dry-run")) {
      print(is_empty() ? "Nothing to change.\n" : "Nothing was changed: this is a dry run.\n");
    } else if (!is_empty() && !arguments.has("--yes") && !confirm("Make these changes?")) {
      print("Nothing was changed.\n");
      return 1;
    } else {
      for (const auto& entry : plans_) {
        if (attempt(*entry.first, [&] { entry.second.apply(); })) done(*entry.first, entry.second.changes());
      }
    }
    return status_;
  }

 private:
  bool attempt(const Host& host, const std::function<void()>& step) {
    try {
      step();
      return true;
    } catch (const Error& error) {
      print_error(concat("ambit: ", host.title, " was skipped:\n", indented(error.what())));
      status_ = static_cast<int>(error.fault());
      return false;
    }
  }

  std::vector<std::pair<const Host*, Plan>> plans_;
  int status_ = 0;
};

int run_init(const Arguments& arguments) {
  const Setup setup = Setup::of_this_process();
  const std::vector<const Host*> chosen = chosen_hosts(arguments, setup);
  require_any(chosen);
  return Change(chosen, Plan::to_install, setup).carry_out(arguments, [&](const Host& host, bool changed) {
    report(host.title, changed ? "guarded from its next start" : "already guarded",
           hosts::examine(host, setup));
  });
}

int run_uninstall(const Arguments& arguments) {
  const Setup setup = Setup::of_this_process();
  Change change(chosen_hosts(arguments, setup), Plan::to_uninstall, setup);
  if (change.is_empty() && !arguments.has("--dry-run")) print("There is no hook to take out.\n");
  return change.carry_out(arguments, [](const Host& host, bool changed) {
    if (changed) print_line(host.title, Style::yellow, "no longer guarded");
  });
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
    .options = kChangeOptions,
    .run = run_init,
};

extern constexpr Command kDoctor{
    .name = "doctor",
    .summary = "Prove that each agent's hook is live; exit 1 if anything would silence one",
    .example = "ambit doctor",
    .options = {&kHostOption, 1},
    .run = run_doctor,
};

extern constexpr Command kUninstall{
    .name = "uninstall",
    .summary = "Take out what init added",
    .example = "ambit uninstall --yes",
    .options = kChangeOptions,
    .run = run_uninstall,
};

}  // namespace ambit::cli
