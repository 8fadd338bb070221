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

effects::World sample_world(const machine::Machine& machine = testing::sample_machine()) {
  return effects::locate(machine, testing::sample_environment(), testing::kSampleProject);
}

Plan plan(const policy::Policy& policy, const Kernel& kernel, const std::vector<policy::Role>& roles = {},
          const effects::World& world = sample_world()) {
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

policy::Policy denying(std::string_view kind, std::string_view pattern, std::string_view mode = "0447") {
  return policy::parse_policy(
      concat("mode: '", mode, "'\nrules: [{kind: ", kind, ", pattern: '", pattern, "', op: deny}]"));
}

TEST(Plan, ADenyForAnyFolderClosesEveryMatchButThoseOfPackages) {
  const std::vector<std::string> closed = {"/home/dev/a/b/c/d/node_modules/e.pem",
                                           "/home/dev/.cache/a/B.PEM",
                                           "/etc/ssl/private/a.pem",
                                           "/opt/app/a.pem",
                                           "/tmp/a.pem/b",
                                           "/usr/local/etc/a.pem",
                                           "/srv/a.pem"};
  const std::vector<std::string> open = {"/etc/ssl/certs/a.pem", "/usr/lib/certifi/a.pem", "/srv/a.txt"};
  machine::MemoryMachine machine = testing::make_sample_machine();
  for (const std::string& file : closed) machine.add_file(file);
  for (const std::string& file : open) machine.add_file(file);
  machine.add_link("/etc/ssl/cert.pem", "certs/a.pem");
  for (const Kernel& kernel : {kLandlockOnly, kWithMounts}) {
    for (const char* pattern : {"*.pem", "**/*.pem", "**/*.pem/**"}) {
      const Plan made = plan(denying("read", pattern), kernel, {}, sample_world(machine));
      EXPECT_TRUE(made.refusals.empty());
      for (const std::string& file : closed) EXPECT_EQ(enforced(made, file), 0) << pattern << " " << file;
      for (const std::string& file : open)
        EXPECT_NE(enforced(made, file) & kRead, 0) << pattern << " " << file;
    }
  }
}

TEST(Plan, ADenyOfEverythingOutsideLeavesProgramsAbleToStart) {
  const Plan made = plan(denying("external_directory", "**"), kLandlockOnly);
  EXPECT_EQ(enforced(made, "/home/dev/Documents/taxes.txt"), 0);
  EXPECT_EQ(enforced(made, "/usr/bin/ls"), kRead | kExecute);
  EXPECT_EQ(enforced(made, "/home/dev/project/new"), kEverything);
}

TEST(Plan, AnEditDenyForAnyFolderRefusesWhereverTheModeLetsFilesBeMade) {
  EXPECT_TRUE(plan(denying("edit", "*.lock", "0445"), kWithMounts).refusals.empty());
  EXPECT_EQ(plan(denying("edit", "*.lock", "0447"), kWithMounts).refusals.size(), 1U);
  EXPECT_EQ(plan(denying("edit", "*.lock", "0645"), kWithMounts).refusals.size(), 1U);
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
