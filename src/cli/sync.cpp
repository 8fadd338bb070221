#include <unistd.h>

#include <future>

#include "base/home.hpp"
#include "base/path.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/policy_options.hpp"
#include "policy/edit.hpp"
#include "policy/load.hpp"
#include "sync/import.hpp"
#include "sync/plan.hpp"
#include "sync/report.hpp"

namespace ambit::cli {
namespace {

using hosts::Level;
using hosts::RuleLanguage;

Error misuse(const std::string& message) {
  return Error(message, Fault::usage);
}

/// With `--project`, the project is that of the working directory. Without it there is none, so that the
/// result is the same wherever the command is run.
hosts::Setup setup_for(const Arguments& arguments, policy::Engine& engine) {
  hosts::Setup setup = hosts::Setup::of_this_process();
  if (!arguments.has("--project")) {
    setup.places.project = setup.places.home;
    return setup;
  }
  setup.places.project = engine.world(chosen_folder(arguments)).project;
  if (setup.places.project.empty()) throw misuse("--project needs a project, and this folder is in none");
  return setup;
}

Level level_of(const Arguments& arguments) {
  return arguments.has("--project") ? Level::project : Level::user;
}

std::string shown_path(const std::string& path, const hosts::Places& places) {
  return printable(with_tilde(path, places.home));
}

sync::Target target_for(const RuleLanguage& language, const Arguments& arguments, const hosts::Setup& setup) {
  sync::Target target{.language = &language,
                      .level = level_of(arguments),
                      .hook = sync::find_hook(language, setup),
                      .accepts_cost_of_allow = arguments.has("--lift-sandbox"),
                      .only_project_rules = arguments.has("--project") && !arguments.has("--policy")};
  target.path = arguments.has("--file") ? absolute_path(arguments.value("--file"))
                                        : language.writing->file(setup.places, target.level);
  if (arguments.has("--no-hook") && target.hook == sync::Hook::installed) target.hook = sync::Hook::absent;
  return target;
}

/// What to print for one target.
struct Result {
  std::string report;
  std::string filtered;
  bool was_out_of_date = false;
};

Result sync_one(const sync::Intent& intent, const RuleLanguage& language, const hosts::Setup& setup,
                const Arguments& arguments) {
  const sync::Target target = target_for(language, arguments, setup);
  if (target.path.empty()) {
    const std::string message = concat(language.title, " reads no rules from a project");
    if (arguments.values("--host").size() == 1 && arguments.value("--host") == language.name)
      throw misuse(message);
    return {message + "\n"};
  }
  const bool filters = arguments.has("--stdout");
  const bool writes = !arguments.has("--dry-run") && !arguments.has("--check");
  std::optional<std::string> input;
  if (filters) input = read_all(STDIN_FILENO, settings::kMaxFileSize, "standard input");
  sync::Plan plan(intent, target, setup.places, input);
  if (writes) plan.apply();

  const bool changes = plan.change().changes();
  const std::string_view state = !changes  ? "is up to date"
                                 : !writes ? "is out of date"
                                 : filters ? "is filtered"
                                           : "is written";
  const Painter paint = filters ? Painter() : Painter::for_output();
  return {concat(paint(Style::bold, language.title), ": ", shown_path(target.path, setup.places), " ", state,
                 "\n", sync::report(target, plan.merged(), arguments.has("--all"), paint),
                 writes ? "" : plan.change().diff()),
          filters && !arguments.has("--check") ? plan.merged().text : "", changes};
}

int run_sync(const Arguments& arguments) {
  policy::Engine engine(engine_options(arguments));
  const hosts::Setup setup = setup_for(arguments, engine);
  const auto languages = sync::chosen_languages(arguments.values("--host"), setup.places);
  for (const char* option : {"--stdout", "--file"}) {
    if (arguments.has(option) && (!arguments.has("--host") || languages.size() != 1)) {
      throw misuse(concat(option, " needs one --host"));
    }
  }
  const policy::Policy& policy = engine.policy(arguments.has("--project") ? setup.places.project : "/");
  print_notes(policy.notes);
  if (arguments.has("--project") && !arguments.has("--policy") &&
      list_folder(engine.folders(setup.places.project).project).empty()) {
    print_notes({"--project writes the rules in .ambit/, and this project has none"});
  }
  if (languages.empty()) print("No agent's settings were found here. Name one with --host.\n");
  const sync::Intent intent(policy, setup.places.home);

  // Side by side, as much of the time goes in waiting for the disk.
  std::vector<std::future<Result>> results;
  results.reserve(languages.size());
  for (const RuleLanguage* language : languages) {
    results.push_back(std::async([&, language] { return sync_one(intent, *language, setup, arguments); }));
  }
  int status = 0;
  for (std::future<Result>& pending : results) {
    try {
      const Result result = pending.get();
      arguments.has("--stdout") ? print_error(result.report) : print(result.report);
      print(result.filtered);
      if (result.was_out_of_date && arguments.has("--check")) status = std::max(status, 1);
    } catch (const Error& error) {
      // One damaged file is no reason to leave the other agents with old rules.
      print_error(concat("ambit: ", error.what(), "\n"));
      status = static_cast<int>(error.fault());
    }
  }
  return status;
}

int run_import(const Arguments& arguments) {
  policy::Engine engine;
  const hosts::Setup setup = setup_for(arguments, engine);
  std::vector<std::string> paths;
  for (const std::string& operand : arguments.operands)
    paths.push_back(operand == "-" ? operand : absolute_path(operand));
  const sync::Overlay overlay = sync::import_rules(
      paths.empty() ? sync::find_settings(arguments.values("--host"), level_of(arguments), setup.places)
                    : sync::read_settings(paths, arguments.values("--host"), setup.places));
  if (arguments.has("--write")) {
    const policy::Folders folders = engine.folders(setup.places.project);
    settings::FileChange change = settings::FileChange::of(
        path::join(arguments.has("--project") ? folders.project : folders.user, "imported.yaml"));
    change.after = overlay.text;
    if (change.before && change.changes()) {
      throw Error(concat(change.path, " is there already; rename it to keep its rules, and import again"),
                  Fault::io);
    }
    change.apply(setup.places.home);
    print(concat("Wrote ", count_of(overlay.rules.size(), "rule"), " to ",
                 shown_path(change.path, setup.places), "\n"));
  } else {
    print(overlay.text);
  }
  for (const sync::Omission& omission : overlay.omissions) {
    print_error(concat(shown_path(omission.file, setup.places), ":", std::to_string(omission.line), ": ",
                       sync::safe_line(omission.message), "\n"));
  }
  return 0;
}

constexpr Option kHostOption{
    "--host", "HOST",
    "claude, codex, cursor, cursor-cli, gemini, opencode, vscode, zed or all (default: those found here)"};

constexpr Option kSyncOptions[] = {
    kHostOption,
    {"--project", "", "Write this project's rules into its own files"},
    {"--dry-run", "", "Show a diff, and write nothing"},
    {"--check", "", "Write nothing, and exit 1 if a file is out of date"},
    {"--stdout", "", "Read one host's file from standard input, and print it with the rules"},
    {"--file", "PATH", "Write this file in place of the host's usual one"},
    {"--lift-sandbox", "", "Write allows for Codex, where they run outside its sandbox"},
    {"--no-hook", "", "Write the rules that a host needs without the hook, even where it is installed"},
    {"--all", "", "List every rule that was not kept"},
    kCwdOption,
    kPolicyOption,
};

constexpr Option kImportOptions[] = {
    kHostOption,
    {"--project", "", "Read this project's files, and not your own"},
    {"--write", "", "Save the rules as imported.yaml in the policy folder"},
    kCwdOption,
};

}  // namespace

extern constexpr Command kSync{.name = "sync",
                               .summary = "Write the policy into each agent's own settings",
                               .example = "ambit sync --host claude --dry-run",
                               .options = kSyncOptions,
                               .run = run_sync};

extern constexpr Command kImport{.name = "import",
                                 .summary = "Turn the rules in agents' settings into a policy",
                                 .example = "ambit import ~/.claude/settings.json",
                                 .options = kImportOptions,
                                 .operands = "[FILE...]",
                                 .run = run_import};

}  // namespace ambit::cli
