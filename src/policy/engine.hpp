#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "effects/analyse.hpp"
#include "policy/decision.hpp"
#include "policy/policy.hpp"

namespace ambit::policy {

struct Options {
  std::string policy_folder;  ///< `--policy`: takes the place of the user's folder.
  std::optional<Mode> mode;   ///< `--mode`: replaces the user's and the project's, within the managed one.
  std::string role;           ///< `--role` or `AMBIT_ROLE`.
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

  /// The policy of an agent started in `folder`, which is absolute. Throws if it does not load.
  const Policy& policy(const std::string& folder);
  /// Its world: the project, and what the policy adds to it.
  const effects::World& world(const std::string& folder);

 private:
  struct Project;
  Project& project_at(const std::string& folder);

  std::unique_ptr<machine::Machine> own_machine_;
  const machine::Machine* machine_;
  machine::Environment environment_;
  Options options_;
  std::map<std::string, std::shared_ptr<Project>> by_folder_;
};

}  // namespace ambit::policy
