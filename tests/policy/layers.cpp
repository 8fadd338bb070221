#include "policy/layers.hpp"

#include <gtest/gtest.h>

#include "catalog/tables.hpp"
#include "support/sample_machine.hpp"

namespace ambit::policy {

effects::World sample_world() {
  return effects::locate(testing::sample_machine(), testing::sample_environment(), testing::kSampleProject);
}

Merged Layers::merged() const {
  std::vector<Source> sources = {{Layer::managed, "/etc/ambit/policy.yaml", managed}};
  for (const std::string& text : user) {
    sources.push_back({Layer::user, "user" + std::to_string(sources.size()) + ".yaml", text});
  }
  sources.push_back({Layer::project, "/home/dev/project/.ambit/policy.yaml", project});
  return merge(parse_sources(sources), {testing::kSampleHome, "linux", "laptop", ci}, trusted);
}

Decision Layers::judge(effects::Call call) const {
  const Policy loaded = policy();
  effects::World world = sample_world();
  world.own_programs = loaded.programs.root<catalog::Catalog>();
  for (const auto& workspace : loaded.workspaces) world.extra_workspaces.push_back(workspace.value);
  call.cwd = testing::kSampleProject;
  return decide(call, effects::analyse(call, world), loaded, world);
}

std::string Layers::verdict(effects::Call call) const {
  EXPECT_EQ(policy().errors, std::vector<std::string>());
  return std::string(name_of(judge(std::move(call)).verdict));
}

}  // namespace ambit::policy
