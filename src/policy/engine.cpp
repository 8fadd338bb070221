#include "policy/engine.hpp"

#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/search_memory.hpp"
#include "machine/disk.hpp"
#include "machine/real_machine.hpp"
#include "policy/decide.hpp"
#include "policy/load.hpp"
#include "policy/patterns.hpp"
#include "policy/role_limits.hpp"

namespace ambit::policy {

/// What holds for an agent that was started in one folder.
struct Engine::Project {
  effects::World world;
  std::shared_ptr<const Policy> policy;
};

Engine::Engine(Options options)
    : own_machine_(std::make_unique<machine::RealMachine>()),
      machine_(own_machine_.get()),
      environment_(machine::Environment::of_this_process()),
      options_(std::move(options)) {}

Engine::Engine(const machine::Machine& machine, machine::Environment environment, Options options)
    : machine_(&machine), environment_(std::move(environment)), options_(std::move(options)) {}

Engine::~Engine() = default;

Decision Engine::judge(const effects::Call& call) {
  if (own_machine_) own_machine_->forget_if_large();
  const Project& project = project_at(call.start());
  Decision decision = decide(call, effects::analyse(call, project.world), *project.policy, project.world);
  apply_roles(call, {options_.role, options_.reads_by_shell}, *project.policy, project.world, decision);
  return decision;
}

const Policy& Engine::policy(const std::string& folder) {
  const Policy& policy = *project_at(folder).policy;
  require_loaded(policy);
  if (!options_.role.empty()) role_named(policy, options_.role);
  return policy;
}

const effects::World& Engine::world(const std::string& folder) {
  return project_at(folder).world;
}

Folders Engine::folders(const std::string& project) const {
  Folders folders = Folders::of(environment_, project);
  if (!options_.policy_folder.empty()) folders.user = options_.policy_folder;
  folders.managed = options_.managed_folder.value_or(folders.managed);
  return folders;
}

Policy Engine::load_policy(const std::string& project) const {
  Policy policy = load_leniently(folders(project), environment_, options_.writes_cache);
  if (!options_.policy_folder.empty() &&
      machine::disk::type(options_.policy_folder) == machine::FileType::missing) {
    policy.errors.insert(policy.errors.begin(), concat("there is no policy folder ", options_.policy_folder));
  }
  if (options_.mode)
    policy.mode = {*options_.mode & policy.ceiling.mode.value_or(*options_.mode), {Layer::flag}};
  return policy;
}

Engine::Project& Engine::project_at(const std::string& folder) {
  constexpr size_t kMostRemembered = 1024;
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return *known->second;
  if (by_folder_.size() == kMostRemembered) {
    by_folder_.clear();
    by_project_.clear();
  }

  effects::World world = effects::locate(*machine_, environment_, folder);
  std::shared_ptr<const Policy>& policy = by_project_[world.project];
  if (!policy) policy = std::make_shared<const Policy>(load_policy(world.project));
  const Anchors links{.machine = machine_};
  for (const Setting<std::string>& workspace : policy->workspaces) {
    std::string real = links.follow_links(workspace.value);
    // The home folder is never a workspace, even through a link.
    if (!path::is_within(links.follow_links(environment_.home), real))
      world.extra_workspaces.push_back(std::move(real));
  }
  if (!options_.policy_folder.empty())
    world.policy_folders.push_back(links.follow_links(options_.policy_folder));
  if (options_.remembers_searches) world.searches = std::make_shared<effects::SearchMemory>();
  world.own_programs = policy->programs.root<catalog::Catalog>();
  return *(by_folder_[folder] = std::make_unique<Project>(Project{std::move(world), policy}));
}

}  // namespace ambit::policy
