#include <algorithm>
#include <map>

#include "automode/setup.hpp"
#include "base/home.hpp"
#include "base/state.hpp"
#include "base/text.hpp"
#include "cli/jobs.hpp"
#include "hosts/setup/install.hpp"
#include "machine/disk.hpp"
#include "policy/engine.hpp"
#include "policy/field.hpp"
#include "roles/removal.hpp"
#include "sync/plan.hpp"

namespace ambit::cli {
namespace {

using hosts::Level;

/// Titles by names.
using Agents = std::map<std::string_view, std::string_view>;

Agents chosen_agents(std::span<const std::string> names) {
  Agents agents;
  for (const hosts::Host* host : hosts::kHosts) agents[host->name] = host->title;
  for (const hosts::RuleLanguage* language : hosts::all_rule_languages())
    agents[language->name] = language->title;
  std::vector<std::string_view> known;
  for (const auto& [name, title] : agents) known.push_back(name);
  for (const std::string& name : names) {
    if (!agents.contains(name)) throw Error(policy::unknown_word("host", name, known), Fault::usage);
  }
  if (!names.empty())
    std::erase_if(agents, [&](const auto& one) { return std::ranges::count(names, one.first) == 0; });
  return agents;
}

bool exists(const std::string& path) {
  return machine::disk::type(path) != machine::FileType::missing;
}

class Uninstaller {
 public:
  explicit Uninstaller(const Arguments& arguments)
      : arguments_(arguments), in_project_(arguments.has("--project")) {
    if (!in_project_) return;
    setup_.places.project = engine_.world(setup_.places.project).project;
    if (places_.project.empty())
      throw Error("--project needs a project, and this folder is in none", Fault::usage);
  }

  int run() {
    const Agents agents = chosen_agents(arguments_.values("--host"));
    // The hook goes last: allows that were synced while it was there count on it.
    for (const auto& [name, title] : agents) {
      if (name == hosts::claude::kHost.name && !in_project_) add_auto_mode(title);
      if (const hosts::RuleLanguage* language = hosts::find_rule_language(name)) add_rules(*language);
      for (const roles::Target& target : roles::all_targets()) {
        if (target.name == name) add_roles(target, title);
      }
      if (const hosts::Host* host = hosts::find_host(name); host && !in_project_) add_hook(*host);
    }
    const int status = carry_out(jobs_, arguments_);
    if (!in_project_) note_plugins(agents);
    if (!in_project_ && !arguments_.has("--host")) note_own_folders();
    if (!left_.empty()) print("\nThis stays:\n");
    for (const auto& [path, why] : left_) print(indented(concat(path, ": ", why)));
    return status;
  }

 private:
  void add(std::string_view agent, std::string_view state, std::function<Planned()> plan) {
    jobs_.push_back({agent, std::move(plan), [=](bool changed) {
                       if (changed) print_state(agent, Style::yellow, state);
                     }});
  }

  void leave(const std::string& path, std::string why) {
    if (exists(path)) left_[with_tilde(path, places_.home)] = std::move(why);
  }

  void add_auto_mode(std::string_view agent) {
    add(agent, "auto-mode entries taken out", [this] {
      const automode::Plan plan = automode::Plan::to_reset(places_);
      return Planned{plan.file().diff(), [plan] { plan.apply(); }};
    });
  }

  void add_rules(const hosts::RuleLanguage& language) {
    const Level level = in_project_ ? Level::project : Level::user;
    for (const sync::Subject& written : sync::written_files(language, level, places_)) {
      const bool is_at_level = written.project == (in_project_ ? places_.project : "");
      if (is_at_level && !written.is_filter) {
        add(language.title, "synced rules taken out",
            [this, target = sync::Target{&language, level, written.file}] {
              sync::Plan plan(no_rules_, target, places_);
              return Planned{plan.change().diff(), [plan]() mutable { plan.apply(); }};
            });
      } else if (is_at_level) {
        leave(written.file, "rules from `ambit sync --stdout`. Filter it once more with an empty policy");
      } else if (!in_project_) {
        leave(written.file, concat("a project's rules. Run `ambit uninstall --project` in ",
                                   with_tilde(written.project, places_.home)));
      }
    }
  }

  /// A policy that does not load must not keep anybody from uninstalling.
  const policy::Policy& usable_policy() {
    try {
      return engine_.policy(in_project_ ? places_.project : "/");
    } catch (const Error&) {
      return no_policy_;
    }
  }

  void add_roles(const roles::Target& target, std::string_view agent) {
    add(agent, "roles' agents taken out", [this, &target] {
      const roles::Removal removal = roles::plan_removal(target, usable_policy(), places_, in_project_);
      for (const std::string& file : removal.kept)
        leave(file, "an agent that was edited, or whose role has changed. Remove it by hand");
      Planned planned{"", [this, removal] {
                        for (const settings::FileChange& change : removal.changes) change.apply(places_.home);
                      }};
      for (const settings::FileChange& change : removal.changes) planned.diff += change.diff();
      return planned;
    });
  }

  void add_hook(const hosts::Host& host) {
    add(host.title, "no longer guarded", [this, &host] {
      const hosts::Plan plan = hosts::Plan::to_uninstall(host, setup_);
      return Planned{plan.diff(), [plan] { plan.apply(); }};
    });
  }

  void note_plugins(const Agents& agents) {
    for (const hosts::Host* host : hosts::kHosts) {
      if (!agents.contains(host->name)) continue;
      try {
        const std::string_view command = host->installer.inspect(setup_).removed_by;
        if (!command.empty()) left_[std::string(host->title)] = concat("Ambit's plugin. Run `", command, "`");
      } catch (const Error&) {
        continue;  // No hook runs from a file that does not parse.
      }
    }
  }

  void note_own_folders() {
    leave(engine_.folders("").user, "your policy");
    leave(path::normalise(state_path(places_.home, "")), "the log, and backups of your settings");
  }

  const Arguments& arguments_;
  bool in_project_;
  hosts::Setup setup_ = hosts::Setup::of_this_process();
  const hosts::Places& places_ = setup_.places;
  policy::Engine engine_{{.writes_cache = false}};
  const policy::Policy no_policy_;
  const sync::Intent no_rules_{no_policy_, places_.home};
  std::vector<Job> jobs_;
  std::map<std::string, std::string> left_;
};

int run(const Arguments& arguments) {
  return Uninstaller(arguments).run();
}

constexpr Option kOptions[] = {
    {"--host", "HOST", "Only this agent, as named for init or sync"},
    {"--project", "", "Take out only what was written into this project"},
    kYesOption,
    kDryRunOption,
};

}  // namespace

extern constexpr Command kUninstall{
    .name = "uninstall",
    .summary = "Take out the hooks, and what sync, role write and auto-mode setup wrote",
    .example = "ambit uninstall --dry-run",
    .options = kOptions,
    .run = run,
};

}  // namespace ambit::cli
