#include "sandbox/plan.hpp"

#include <gtest/gtest.h>

#include <random>

#include "base/path.hpp"
#include "base/text.hpp"
#include "sandbox/explain.hpp"
#include "support/sample_machine.hpp"

namespace ambit::sandbox {
namespace {

constexpr Kernel kLandlockOnly{.landlock = 9, .seccomp = true};
constexpr Kernel kWithMounts{.landlock = 9, .seccomp = true, .mounts = true};

effects::World sample_world() {
  return effects::locate(testing::sample_machine(), testing::sample_environment(), testing::kSampleProject);
}

Plan plan(const policy::Policy& policy, const Kernel& kernel, const std::vector<policy::Role>& roles = {}) {
  const effects::World world = sample_world();
  return plan_for(intent_of(policy, roles, world, "/home/dev/.config/ambit", kernel.mounts), kernel, world);
}

/// What the kernel would make of the plan: grants add up, and the innermost mount limits them.
Rights enforced(const Plan& plan, const std::string& path) {
  Rights granted = 0;
  for (const Grant& grant : plan.grants) granted |= path::is_within(path, grant.path) ? grant.rights : 0;
  Rights mounted = kEverything;
  for (const Mount& mount : plan.mounts) mounted = path::is_within(path, mount.path) ? mount.rights : mounted;
  return granted & mounted;
}

TEST(Plan, NeverGrantsMoreThanTheLayoutUnlessItSaysSo) {
  std::mt19937 random(8);
  for (int round = 0; round < 500; ++round) {
    Intent intent;
    for (int count = 0; count < 6; ++count) {
      std::string path;
      for (size_t depth = random() % 4 + 1; depth > 0; --depth) path += random() % 2 == 0 ? "/a" : "/b";
      const Layout::Traits traits{static_cast<Rights>(random() % 8), random() % 4 == 0};
      intent.layout[path].for_each([&](Layout::Traits& old) { old = traits; });
    }
    const Plan made = plan_for(intent, round % 2 == 0 ? kLandlockOnly : kWithMounts, sample_world());
    intent.layout.visit("/", [&](const std::string& path, const Layout& node) {
      const auto holds_path = [&](const std::string& open) { return path::is_within(path, open); };
      if (std::any_of(made.left_open.begin(), made.left_open.end(), holds_path)) return;
      EXPECT_EQ(enforced(made, path::join(path, "new")) & ~node.traits.rights, 0) << round << " " << path;
    });
  }
}

TEST(Plan, OnlyAMountCarvesASecretOutOfTheWorkspace) {
  EXPECT_EQ(enforced(plan({}, kWithMounts), "/home/dev/project/.env"), 0);
  const Plan without = plan({}, kLandlockOnly);
  EXPECT_EQ(enforced(without, "/home/dev/project/new"), kEverything);
  EXPECT_TRUE(contains(explain(without, "/home/dev"), "~/project/.env stays open"));
}

TEST(Plan, AnAllowStaysWithinTheManagedMode) {
  policy::Policy policy = policy::parse_policy("rules: [{kind: edit, pattern: ~/Documents, op: allow}]");
  EXPECT_NE(enforced(plan(policy, kLandlockOnly), "/home/dev/Documents/new") & kWrite, 0);
  policy.ceiling.mode = kDefaultMode;
  EXPECT_EQ(enforced(plan(policy, kLandlockOnly), "/home/dev/Documents/new") & kWrite, 0);
}

TEST(Plan, ALinkInTheProjectWidensNoAllow) {
  const policy::Policy policy = policy::parse_policy("rules: [{kind: edit, pattern: ./papers, op: allow}]");
  EXPECT_EQ(enforced(plan(policy, kLandlockOnly), "/home/dev/Documents/new") & kWrite, 0);
}

TEST(Plan, AnAskClosesWhereItCanAndRefusesNothing) {
  const policy::Policy policy = policy::parse_policy("rules: [{kind: edit, pattern: docs/**, op: ask}]");
  EXPECT_EQ(enforced(plan(policy, kWithMounts), "/home/dev/project/docs/new") & kWrite, 0);
  EXPECT_TRUE(plan(policy, kLandlockOnly).refusals.empty());
}

TEST(Plan, TheNetworkIsOpenOnlyToARoleWithAToolForIt) {
  for (const policy::Role& role : policy::built_in_roles()) {
    EXPECT_EQ(plan({}, kLandlockOnly, {role}).has_network(), is_one_of(role.name, {"research", "code"}))
        << role.name;
  }
}

TEST(Plan, ASystemWithoutTheFeaturesRunsNothing) {
  for (const Kernel kernel : {Kernel{}, Kernel{.landlock = 1, .seccomp = true}, Kernel{.landlock = 9}}) {
    EXPECT_EQ(plan({}, kernel).refusals.size(), 1U);
  }
}

}  // namespace
}  // namespace ambit::sandbox
