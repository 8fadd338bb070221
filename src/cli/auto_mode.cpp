#include <algorithm>

#include "automode/setup.hpp"
#include "automode/show.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/policy_options.hpp"

namespace ambit::cli {
namespace {

using automode::Plan;

bool is_about_claude(const Arguments& arguments) {
  if (!arguments.has("--host")) return false;
  if (arguments.value("--host") == "claude") return true;
  throw Error("only Claude Code has auto-mode settings of its own: give `--host claude`, or no host",
              Fault::usage);
}

hosts::Places places_here(const Arguments& arguments) {
  return hosts::Places::of_this_process(chosen_folder(arguments));
}

automode::Lists claude_lists(const Arguments& arguments) {
  const std::string folder = chosen_folder(arguments);
  const std::string project = policy::Engine().world(folder).project;
  return automode::read_claude_lists(
      automode::claude_settings(hosts::Places::of_this_process(project.empty() ? folder : project)));
}

automode::Lists policy_lists(const Arguments& arguments) {
  policy::Engine engine(engine_options(arguments));
  const policy::Folders folders = engine.folders(engine.world(chosen_folder(arguments)).project);
  const std::vector<policy::Source> sources = policy::read_sources(folders);
  // Mistakes in the lists are findings, but a mistyped folder must not pass for a sound policy.
  if (sources.empty()) engine.policy(chosen_folder(arguments));
  return automode::read_policy_lists(sources);
}

void print_json(std::string_view text) {
  std::string shown;
  for (const std::string_view line : split(text, "\n")) shown += printable_json(line) + "\n";
  print(shown);
}

int defaults(const Arguments& /*arguments*/) {
  print_json(automode::as_json(policy::AutoMode()));
  return 0;
}

int config(const Arguments& arguments) {
  if (is_about_claude(arguments)) {
    print_json(automode::as_json(claude_lists(arguments)));
    return 0;
  }
  policy::Engine engine(engine_options(arguments));
  const policy::Policy& policy = engine.policy(chosen_folder(arguments));
  print_json(automode::as_json(policy.auto_mode));
  print_notes(policy.notes);
  print_notes(automode::gaps_in_prose_rules(policy, places_here(arguments)));
  return 0;
}

int critique(const Arguments& arguments) {
  const std::vector<automode::Finding> findings =
      automode::critique(is_about_claude(arguments) ? claude_lists(arguments) : policy_lists(arguments));
  if (arguments.has("--json")) {
    print_json(automode::as_json(findings));
  } else {
    const Painter paint = Painter::for_output();
    for (const automode::Finding& finding : findings) {
      print(concat(finding.is_error ? paint(Style::red, "error") : paint(Style::yellow, "warning"), " [",
                   finding.code, "] ", printable(concat(finding.place.where(), ": ", finding.message)),
                   "\n  ", finding.advice, "\n"));
    }
    print(findings.empty() ? "No findings.\n" : count_of(findings.size(), "finding") + ".\n");
  }
  return std::any_of(findings.begin(), findings.end(),
                     [](const automode::Finding& finding) { return finding.is_error; })
             ? 1
             : 0;
}

/// Shows the plan, and carries it out if `agreed` says so. Returns whether the file is now as planned.
template <class Agreed>
bool carry_out(const Plan& plan, Agreed agreed) {
  if (!plan.file().changes()) {
    print("Nothing to change.\n");
    return true;
  }
  print(plan.file().diff() + "\n");
  if (!agreed()) return false;
  plan.apply();
  print(concat("Changed ", printable(plan.file().path), ".\n"));
  return true;
}

int setup(const Arguments& arguments) {
  // User settings hold in every project, so they get the policy that holds outside any.
  policy::Engine engine(engine_options(arguments));
  const auto entries = automode::ClaudeEntries::of(engine.policy("/"));
  if (entries.patterns_left_out > 0) {
    print_notes({concat("to keep the lists short, ", count_of(entries.patterns_left_out, "rule"),
                        " will be left to the hook alone")});
  }
  if (!carry_out(Plan::to_set_up(entries, places_here(arguments)),
                 [&] { return arguments.has("--apply"); })) {
    print("Nothing was changed: write it with --apply.\n");
  }
  return 0;
}

int reset(const Arguments& arguments) {
  const hosts::Places places = places_here(arguments);
  const bool all = arguments.has("--all");
  const bool is_dry = arguments.has("--dry-run");
  const auto agreed = [&] {
    return !is_dry && (!all || arguments.has("--yes") || confirm("Remove your own entries too?"));
  };
  if (carry_out(all ? Plan::to_remove_all(places) : Plan::to_reset(places), agreed)) return 0;
  print("Nothing was changed.\n");
  return is_dry ? 0 : 1;
}

constexpr Option kHostOption{"--host", "claude", "Read Claude Code's settings, and not the policy"};
constexpr Option kConfigOptions[] = {kHostOption, kCwdOption, kPolicyOption};
constexpr Option kCritiqueOptions[] = {
    kHostOption, {"--json", "", "Print the findings as JSON"}, kCwdOption, kPolicyOption};
constexpr Option kSetupOptions[] = {{"--apply", "", "Write the change, and not only show it"}, kPolicyOption};
constexpr Option kResetOptions[] = {
    {"--all", "", "Remove the whole autoMode key, with your own entries"},
    {"--yes", "", "Do not ask for confirmation"},
    {"--dry-run", "", "Show the change and stop"},
};

}  // namespace

extern constexpr Command kAutoMode{
    .name = "auto-mode",
    .summary = "Hazard tiers and prose rules, here and in Claude Code's auto mode",
    .example = "ambit auto-mode config"};

extern constexpr Command kAutoModeDefaults{.name = "auto-mode defaults",
                                           .summary = "Print the built-in lists as JSON",
                                           .example = "ambit auto-mode defaults",
                                           .run = defaults};

extern constexpr Command kAutoModeConfig{.name = "auto-mode config",
                                         .summary = "Print the effective lists as JSON",
                                         .example = "ambit auto-mode config --host claude",
                                         .options = kConfigOptions,
                                         .run = config};

extern constexpr Command kAutoModeCritique{.name = "auto-mode critique",
                                           .summary = "Review your own entries offline; exit 1 on an error",
                                           .example = "ambit auto-mode critique --host claude",
                                           .options = kCritiqueOptions,
                                           .run = critique};

extern constexpr Command kAutoModeSetup{
    .name = "auto-mode setup",
    .summary = "Put the policy into the auto-mode lists of Claude Code's user settings",
    .example = "ambit auto-mode setup --apply",
    .options = kSetupOptions,
    .run = setup};

extern constexpr Command kAutoModeReset{.name = "auto-mode reset",
                                        .summary = "Take out what setup wrote",
                                        .example = "ambit auto-mode reset --dry-run",
                                        .options = kResetOptions,
                                        .run = reset};

}  // namespace ambit::cli
