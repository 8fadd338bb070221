#include <gtest/gtest.h>

#include "base/text.hpp"
#include "sync/report.hpp"
#include "synced.hpp"

namespace ambit::sync {
namespace {

using enum Op;

/// A policy of these rules, each a YAML map without its braces.
struct Rules {
  policy::Policy policy;
  Intent intent{policy, "/home/dev"};

  Rules(std::initializer_list<std::string_view> rules, std::string text = "")
      : policy(parse(rules, std::move(text))) {}

  static policy::Policy parse(std::initializer_list<std::string_view> rules, std::string text) {
    text += "rules:\n";
    for (const std::string_view rule : rules) text += concat("  - {", rule, "}\n");
    return policy::parse_policy(text);
  }

  Synced on(std::string_view host, std::string text = "") const {
    return {intent, host, Hook::absent, {std::move(text)}};
  }
  Synced with_hook_on(std::string_view host) const { return {intent, host, Hook::installed}; }
};

bool says(const Synced& synced, std::string_view words) {
  return contains(report(synced.target, synced.merged, true), words);
}

TEST(Translation, GivesABroadAllowAsksForItsHazards) {
  const Rules rules{"pattern: git *, op: allow", "pattern: rm *, op: allow"};
  for (const char* host : {"claude", "gemini", "opencode", "vscode", "zed"}) {
    const Synced synced = rules.on(host);
    for (const char* command : {"git fetch", "git commit -m Fix", "rm a.o"})
      EXPECT_EQ(synced.op(command), allow) << host;
    for (const char* command : {"git reset --hard", "git push origin -f", "rm -rf src"})
      EXPECT_EQ(synced.op(command), ask) << host;
    EXPECT_TRUE(says(synced, "best effort"));
  }
  for (const char* host : {"codex", "cursor", "cursor-cli"})
    EXPECT_EQ(rules.on(host).op("git reset HEAD --hard"), ask) << host;
  EXPECT_EQ(rules.with_hook_on("claude").rules.rules().size(), 2);
}

TEST(Translation, WritesNoAskThatABroaderOneCovers) {
  const Synced broad = Rules{"pattern: npm *, op: allow"}.on("claude");
  EXPECT_EQ(broad.op("npm create vite --overwrite"), ask);
  for (const auto& rule : broad.rules.rules()) EXPECT_FALSE(contains(rule.text, "create vite")) << rule.text;
  const Synced narrow = Rules{"pattern: npm create vite *, op: allow"}.on("claude");
  EXPECT_EQ(narrow.op("npm create vite web"), allow);
  EXPECT_EQ(narrow.op("npm create vite . --overwrite"), ask);
}

TEST(Translation, LetsAHazardPassOnlyWhereThePolicyDoes) {
  const Rules rules{"pattern: git *, op: allow", "pattern: git stash drop, op: allow",
                    "pattern: rm -rf /, op: allow", "kind: hazard, pattern: git-clean, op: allow",
                    "pattern: terraform apply *, op: allow"};
  const Synced synced = rules.on("opencode");
  EXPECT_EQ(synced.op("git stash drop"), allow);
  EXPECT_EQ(synced.op("git stash drop 2"), ask);
  EXPECT_EQ(synced.op("git clean -fd"), allow);
  EXPECT_EQ(synced.op("rm -rf /"), ask);
  EXPECT_EQ(synced.op("terraform apply -auto-approve"), ask);
  EXPECT_TRUE(says(synced, "does not clear the hazard deploy"));
}

TEST(Translation, AsksAboutOtherSpellingsThatAnAllowWouldAdmit) {
  const Rules rules{"pattern: git *, op: allow",   "pattern: uv run *, op: allow",
                    "pattern: cat *, op: allow",   "pattern: /usr/bin/git *, op: allow",
                    "pattern: git push, op: deny", "kind: read, pattern: '*.pem', op: deny"};
  const Synced synced = rules.on("opencode");
  for (const char* command :
       {"git -C . push", "uv run git push", "uv run -q git push", "/usr/bin/git push", "cat a/key.pem"}) {
    EXPECT_EQ(synced.op(command), ask) << command;
  }
  for (const char* command : {"git -C . status", "uv run pytest", "cat README.md"})
    EXPECT_EQ(synced.op(command), allow) << command;
}

TEST(Translation, AsksWhereACommandNamesARestrictedAddress) {
  const Synced synced =
      Rules{"pattern: curl *, op: allow", "kind: fetch, pattern: example.org, op: deny"}.on("claude");
  EXPECT_EQ(synced.op("curl -s https://example.org/a"), ask);
  EXPECT_EQ(synced.op("curl -s https://example.com/a"), allow);
}

TEST(Translation, KeepsNestedExceptionsWhereOrderDecides) {
  const Rules rules{"pattern: tool a b c *, op: allow", "pattern: tool a b, op: ask",
                    "pattern: tool a *, op: allow", "pattern: tool, op: ask",
                    "pattern: tool * --wipe, op: ask"};
  for (const char* host : {"gemini", "opencode"}) {
    const Synced synced = rules.on(host);
    EXPECT_EQ(synced.op("tool x"), ask);
    EXPECT_EQ(synced.op("tool a x"), allow);
    EXPECT_EQ(synced.op("tool a b x"), ask);
    EXPECT_EQ(synced.op("tool a b c x"), allow);
    EXPECT_EQ(synced.op("tool a b c --wipe"), ask);
  }
}

TEST(Translation, LeavesAnAskWithExceptionsToTheHookWhereItWouldOverruleThem) {
  const Rules rules{"pattern: tool *, op: allow", "pattern: tool push, op: ask",
                    "pattern: tool push feature/*, op: allow"};
  const Synced hooked = rules.with_hook_on("claude");
  EXPECT_EQ(hooked.op("tool push feature/a"), allow);
  EXPECT_EQ(hooked.op("tool push main"), ask);
  const Synced alone = rules.on("claude");
  EXPECT_EQ(alone.op("tool list"), allow);
  EXPECT_EQ(alone.op("tool push feature/a"), ask);
  EXPECT_TRUE(says(alone, "no allow can beat `ask tool push`"));
}

TEST(Translation, DropsTheAllowsAroundADenyThatAHostCannotSay) {
  const Rules rules{"pattern: tool *, op: allow", "pattern: other *, op: allow",
                    "pattern: tool drop, op: deny"};
  const Synced synced = rules.on("cursor");
  EXPECT_EQ(synced.op("tool drop"), ask);
  EXPECT_EQ(synced.op("other a"), allow);
  EXPECT_TRUE(says(synced, "it would let `deny tool drop` through"));
  EXPECT_TRUE(says(synced, "Only the hook can enforce"));
}

TEST(Translation, OnlyAsksWhereADenyWouldHaveToBeWider) {
  const Rules rules{"pattern: tool push * --force, op: deny"};
  EXPECT_EQ(rules.on("codex").op("tool push a --force"), ask);
  EXPECT_EQ(rules.on("codex").op("tool push a"), ask);
  EXPECT_EQ(rules.with_hook_on("codex").merged.text, "");
}

TEST(Translation, FindsThroughTheMatcherThatADenySpansCommands) {
  const Rules rules{"pattern: get *, op: allow", "pattern: run *, op: allow",
                    "pattern: get * | run, op: deny"};
  EXPECT_EQ(rules.on("claude").op("get a | run"), deny);
  EXPECT_EQ(rules.on("claude").op("get a"), allow);
  for (const char* host : {"opencode", "zed", "vscode"})
    EXPECT_NE(rules.on(host).op("get a | run"), allow) << host;
}

TEST(Translation, WritesNoAllowThatThePolicyNeverApplies) {
  const Rules rules{"pattern: 'a && b', op: allow", "pattern: 'a $(b)', op: allow",
                    "pattern: 'a $DIR', op: allow", "pattern: A=1 a, op: allow",
                    R"(pattern: "c\nd", op: allow)"};
  const Synced synced = rules.on("claude");
  ASSERT_EQ(synced.rules.rules().size(), 1);
  EXPECT_EQ(synced.rules.rules()[0].text, "Bash(c d)");
}

TEST(Translation, KeepsSpecialCharactersAsText) {
  const Rules rules{R"(pattern: "tool '^a.b+(c|d)$ [e]' \"f\" *", op: allow)",
                    R"(pattern: "other 'a\n\"]b' *", op: deny, reason: "\"\n'''")"};
  for (const char* host : {"claude", "gemini", "opencode", "vscode"}) {
    const Synced synced = rules.on(host);
    EXPECT_EQ(synced.op(R"(tool '^a.b+(c|d)$ [e]' "f" g)"), allow) << host;
    EXPECT_EQ(synced.op(R"(tool 'axbbc e' "f" g)"), ask) << host;
  }
  for (const char* host : {"claude", "codex", "gemini", "opencode", "zed"}) {
    EXPECT_EQ(rules.on(host).op("other 'a\n\"]b' c"), deny) << host;
  }
}

TEST(Translation, SetsOpenCodesDefaultUnlessThePolicyOrTheUserHas) {
  const Rules rules{"pattern: tool drop, op: deny"};
  EXPECT_EQ(rules.on("opencode").op("other"), ask);
  EXPECT_EQ(rules.on("opencode", R"({"permission": {"bash": "allow"}})").op("other"), allow);
  EXPECT_EQ(rules.on("opencode", R"({"permission": {"bash": "allow"}})").op("tool drop"), deny);
  EXPECT_EQ(Rules{"pattern: '*', op: allow"}.on("opencode").op("other"), allow);
  EXPECT_EQ(Rules{"pattern: '*', op: allow"}.on("opencode").op("rm -rf src"), ask);
  EXPECT_EQ(Rules{"pattern: '*', op: deny"}.on("opencode", R"({"permission": "allow"})").op("other"), deny);
}

TEST(Translation, NeverLoosensTheUsersOwnRules) {
  const Rules rules{"pattern: tool *, op: allow", "pattern: tool push, op: ask",
                    "pattern: other *, op: allow"};
  const Synced opencode =
      rules.on("opencode", R"({"permission": {"bash": {"tool push -f*": "deny", "other *": "ask"}}})");
  EXPECT_EQ(opencode.op("tool push -f"), deny);
  EXPECT_EQ(opencode.op("tool push"), ask);
  EXPECT_EQ(opencode.op("other a"), ask);
  const Synced gemini = rules.on("gemini",
                                 "[[rule]]\ntoolName = 'run_shell_command'\ncommandPrefix = 'tool push "
                                 "-f'\ndecision = 'deny'\npriority = 100\n");
  EXPECT_EQ(gemini.op("tool push -f"), deny);
}

TEST(Translation, BeatsAnOwnAllowWithTheSameKeyOrSaysThatItCannot) {
  const Rules rules{"pattern: tool drop, op: deny"};
  const Synced opencode =
      rules.on("opencode", R"({"permission": {"bash": {"tool drop *": "allow", "tool drop": "allow"}}})");
  EXPECT_EQ(opencode.op("tool drop"), deny);
  EXPECT_EQ(opencode.op("tool drop a"), deny);
  EXPECT_TRUE(
      says(rules.on("cursor", R"({"terminalAllowlist": ["tool"]})"), "your own entry `tool` allows it"));
}

TEST(Translation, KeepsAKindFromATargetWithoutLettingItsDeniesThrough) {
  const Rules rules(
      {"pattern: tool *, op: allow", "pattern: other, op: allow", "kind: quiet, pattern: tool drop, op: deny",
       "kind: skill, pattern: deploy-*, op: deny"},
      "kinds:\n  quiet: {destinationType: namespaced, destinationKey: bash, targets: {zed: false}}\n"
      "  skill: {destinationType: namespaced, destinationKey: skill}\n");
  EXPECT_FALSE(contains(rules.on("zed").merged.text, "drop"));
  EXPECT_EQ(rules.on("zed").op("tool drop"), ask);
  EXPECT_EQ(rules.on("zed").op("other"), allow);
  EXPECT_EQ(rules.on("opencode").op("tool drop"), deny);
  EXPECT_EQ(rules.on("opencode").op(hosts::tool_text("skill", "deploy-web"), Topic::tool), deny);
}

TEST(Translation, CarriesOtherKindsOver) {
  const Rules rules{
      "kind: read, pattern: .env, op: deny",      "kind: read, pattern: ~/notes, op: allow",
      "kind: fetch, pattern: docs.rs, op: allow", "kind: permission_key, pattern: tracker_drop*, op: deny",
      "kind: mcp, pattern: tracker, op: allow",   "kind: external_directory, pattern: ~/notes, op: allow",
      "kind: agent, pattern: deployer, op: deny"};
  for (const char* host : {"claude", "opencode"}) {
    const Synced synced = rules.on(host);
    EXPECT_EQ(synced.op("src/.env", Topic::read), deny) << host;
    EXPECT_EQ(synced.op("~/notes/.env", Topic::read), deny) << host;
    EXPECT_EQ(synced.op("~/notes/a.md", Topic::read), allow) << host;
    EXPECT_EQ(synced.op("tracker__get", Topic::mcp), allow) << host;
    EXPECT_EQ(synced.op("tracker__drop_all", Topic::mcp), deny) << host;
    EXPECT_EQ(synced.op("deployer", Topic::agent), deny) << host;
  }
  EXPECT_EQ(rules.on("zed").op("docs.rs/serde", Topic::fetch), allow);
  EXPECT_EQ(rules.on("zed").op("docs.rs.example.com/", Topic::fetch), ask);
}

TEST(Translation, LeavesAllowsBeneathAManagedModeToTheHook) {
  policy::Policy policy = Rules::parse({"pattern: curl *, op: allow"}, "");
  policy.ceiling.mode = Mode::parse("0407");
  const Intent intent(policy, "/home/dev");
  EXPECT_EQ(Synced(intent, "claude").op("curl example.com"), ask);
}

TEST(Translation, KnowsEachSystemsFiles) {
  const auto file_on = [](hosts::System system) {
    return hosts::find_rule_language("vscode")->writing->file({"/h", "/h/.config", "/p", system},
                                                              hosts::Level::user);
  };
  EXPECT_EQ(file_on(hosts::System::gnu_linux), "/h/.config/Code/User/settings.json");
  EXPECT_EQ(file_on(hosts::System::macos), "/h/Library/Application Support/Code/User/settings.json");
  EXPECT_EQ(file_on(hosts::System::windows), "/h/AppData/Roaming/Code/User/settings.json");
}

}  // namespace
}  // namespace ambit::sync
