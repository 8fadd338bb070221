#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "effects/analyse.hpp"
#include "policy/decision.hpp"
#include "policy/policy.hpp"
#include "policy/sources.hpp"

namespace ambit::machine {
class RealMachine;
}

namespace ambit::policy {

struct Options {
  std::string policy_folder;    ///< `--policy`: absolute; replaces the user's folder.
  std::optional<Mode> mode;     ///< `--mode`: replaces the user's and the project's, within the managed one.
  std::string role;             ///< `--role` or `AMBIT_ROLE`.
  bool reads_by_shell = false;  ///< See `Casting`.
  std::optional<std::string> managed_folder;  ///< For tests. No flag or variable leads here.
  bool writes_cache = true;
  bool remembers_searches = true;  ///< Off for a caller that makes the machine forget between calls.
};

/// Judges calls. It finds each call's project and loads that project's policy once, and it remembers what it
/// saw of the machine, so make a new one to see changes. An object serves one thread.
class Engine {
 public:
  /// On this computer, with this process's environment.
  explicit Engine(Options options = {});
  /// `machine` must outlive the engine. Policy files are still read from the real disk.
  Engine(const machine::Machine& machine, machine::Environment environment, Options options = {});
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// A policy that does not load gives a `policy_error` reason, not an exception.
  Decision judge(const effects::Call& call);

  /// The policy of an agent started in `folder`, which is absolute. Throws if it does not load, or lacks
  /// the options' role.
  const Policy& policy(const std::string& folder);
  /// Its world: the project, and what the policy adds to it.
  const effects::World& world(const std::string& folder);
  /// Where the policy of a project, such as `world(folder).project`, is read from.
  Folders folders(const std::string& project) const;

 private:
  struct Project;
  Project& project_at(const std::string& folder);
  Policy load_policy(const std::string& project) const;

  std::unique_ptr<machine::RealMachine> own_machine_;
  const machine::Machine* machine_;
  machine::Environment environment_;
  Options options_;
  std::map<std::string, std::unique_ptr<Project>> by_folder_;
  std::map<std::string, std::shared_ptr<const Policy>> by_project_;
};

}  // namespace ambit::policy
