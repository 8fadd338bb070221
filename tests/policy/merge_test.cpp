#include <gtest/gtest.h>

#include "base/text.hpp"
#include "policy/layers.hpp"
#include "policy/show.hpp"
#include "policy/verify.hpp"

namespace ambit::policy {
namespace {

std::string patterns(const Layers& layers) {
  const Policy policy = layers.policy();
  EXPECT_EQ(policy.errors, std::vector<std::string>());
  std::vector<std::string> found;
  for (const Rule& rule : policy.rules.all()) found.push_back(rule.pattern);
  return join(found, " ");
}

bool has_note(const Layers& layers, std::string_view part) {
  return contains(join(layers.policy().notes, "\n"), part);
}

TEST(Merge, RulesAccumulateAndLaterScalarsWin) {
  const Layers layers{
      .user = {
          "{mode: 0007, rules: [{pattern: a, op: deny}], ruleSets: {z: {rules: [{pattern: z1, op: ask}]}}}",
          "agentPermissions: {mode: 0467, rules: [{pattern: b, op: allow}], ruleSets: {"
          "z: {rules: [{pattern: z2, op: ask}]}, y: {rules: [{pattern: y, op: ask}]}}}"}};
  EXPECT_EQ(patterns(layers), "a b y z1 z2");
  EXPECT_EQ(layers.policy().mode.value.digits(), "0467");
  EXPECT_EQ(layers.policy().mode.origin.where(), "user2.yaml:1");
}

TEST(Merge, AKindSetsItsRulesMatchModeAndSubject) {
  const Layers layers{
      .user = {"rules: [{pattern: ls, op: deny}, {kind: web, pattern: example.com, op: deny}]",
               "kinds:\n  bash: {defaultMatchMode: exact, targets: {zed: false}}\n"
               "  web: {destinationType: namespaced, destinationKey: webfetch}"}};
  EXPECT_EQ(layers.verdict("ls -l"), "allow");
  EXPECT_EQ(layers.verdict("curl https://example.com"), "deny");
  EXPECT_FALSE(layers.policy().find_kind("bash").value_or(Kind()).goes_to("zed"));
}

std::string conditional(std::string_view conditions) {
  return concat("ruleSets: {s: {conditions: {", conditions,
                "}, rules: [{pattern: allowed, op: allow}, {pattern: denied, op: deny}]}}");
}

TEST(Conditions, TestDataFromAnyFileAndTheBuiltInFacts) {
  EXPECT_EQ(patterns({.user = {conditional("private: false, os: linux"), "data: {private: False}"}}),
            "allowed denied");
  EXPECT_EQ(patterns({.user = {conditional("private: false"), "data: {private: true}"}}), "");
  EXPECT_EQ(patterns({.user = {conditional("hostname: desktop")}}), "");
}

TEST(Conditions, OnAKeyWithoutAValueKeepOnlyRestrictions) {
  const Layers layers{.user = {conditional("private: false")}};
  EXPECT_EQ(patterns(layers), "denied");
  EXPECT_TRUE(has_note(layers, "the allow rule is left out: `private` has no value"));
}

TEST(Conditions, NeitherCiNorALaterFileSwitchesADenyOff) {
  EXPECT_EQ(patterns({.user = {conditional("ci: false")}, .ci = true}), "denied");
  EXPECT_EQ(patterns({.user = {conditional("ci: true")}, .ci = true}), "allowed denied");
  EXPECT_EQ(patterns({.user = {conditional(""), "ruleSets: {s: {conditions: {os: darwin}}}"}}), "denied");
}

TEST(Layers, NothingLoosensTheManagedOne) {
  const Layers layers{
      .user =
          {"{mode: 7777, beyond: ask, unknown: defer, data: {strict: false}, workspace: [~/other], agents: "
           "{a: code},"
           "programs: {frob: nothing}, rules: [{pattern: git push, op: allow}, {pattern: frob, op: allow},"
           "{pattern: ls -l, op: allow}, {pattern: '*', op: allow}]}"},
      .managed =
          "{mode: 0447, beyond: deny, unknown: ask, data: {strict: true}, agents: {a: review}, rules: ["
          "{pattern: ls, op: ask}, {pattern: ls -a, op: allow}, {pattern: pwd, op: deny, conditions: "
          "{strict: true}}]}"};
  EXPECT_EQ(layers.verdict("git push"), "deny");
  EXPECT_EQ(layers.verdict("touch ~/other/x"), "deny");
  EXPECT_EQ(layers.verdict("frob"), "ask");
  EXPECT_EQ(layers.verdict("ls -l"), "ask");
  EXPECT_EQ(layers.verdict("ls -a"), "allow");
  EXPECT_EQ(layers.verdict("pwd"), "deny");
  EXPECT_EQ(layers.policy().agents.at("a").value, "review");
}

TEST(Layers, OnlyAManagedJudgeMayClearWhatTheManagedLayerStops) {
  const std::string judge = "judge: {command: [judge]}";
  const std::string stops = "unknown: ask\nautoMode: {soft_deny: [$defaults, read-secret]}\n";
  for (const char* command : {"frob", "cat .env"}) {
    const auto yields = [&](const Layers& layers) {
      return layers.judge({.text = command}).reasons.at(0).yields_to_judge;
    };
    EXPECT_TRUE(yields({.user = {stops + judge}})) << command;
    EXPECT_TRUE(yields({.managed = stops + judge})) << command;
    EXPECT_FALSE(yields({.user = {judge}, .managed = stops})) << command;
  }
}

TEST(Layers, AProjectOnlyTightensUntilItIsTrusted) {
  Layers layers{.user = {"{unknown: deny, data: {strict: true}, rules: [{pattern: pwd, op: deny, conditions: "
                         "{strict: true}}]}"},
                .project =
                    "{mode: 0467, unknown: defer, data: {strict: false}, workspace: [../other], programs: "
                    "{frob: nothing},"
                    "rules: [{pattern: own, op: allow}, {pattern: ls, op: deny}, {pattern: '*', op: ask}]}"};
  const auto verdicts = [&] {
    std::vector<std::string> found;
    for (const char* command : {"git push", "pwd", "touch ~/other/x", "frob", "own", "other", "ls"}) {
      found.push_back(layers.verdict(command));
    }
    return join(found, " ");
  };
  EXPECT_EQ(verdicts(), "ask deny ask deny deny deny deny");
  layers.trusted = true;
  EXPECT_EQ(verdicts(), "allow allow allow allow allow ask deny");
  EXPECT_EQ((Layers{.user = {"mode: 0467"}, .project = "mode: 7407"}.policy().mode.value.digits()), "0407");
}

TEST(Mistakes, AreLocatedAndExplained) {
  const std::pair<const char*, const char*> cases[] = {
      {"rulse: []", "user1.yaml:1:1: unknown key \"rulse\" (did you mean \"rules\"?)\n  rulse: []\n  ^^^^^"},
      {"rules:\n- {pattern: x, op: alow}", "user1.yaml:2:20: unknown op \"alow\" (did you mean \"allow\"?)"},
      {"rules: [{kind: bsh, pattern: x, op: ask}]", "unknown kind \"bsh\" (did you mean \"bash\"?)"},
      {"rules: [{kind: hazard, pattern: deplyo, op: ask}]", "(did you mean \"deploy\"?)"},
      {"rules: [{pattern: x}]", "`op` is missing"},
      {"rules: [git push]", "a rule is a map"},
      {"rules: {pattern: x}", "`rules` must be a list"},
      {"rules: [{pattern: git\u00A0push, op: deny}]", "has a no-break space"},
      {"rules: [{kind: read, pattern: \u201C.env\u201D, op: deny}]", "has a curly quote"},
      {"rules: [{pattern: *.pem, op: deny}]", "put text that starts with * in quotes"},
      {"rules:\n\t- {pattern: a, op: deny}", "indent with spaces"},
      {"rules: [{pattern: caf\xe9, op: deny}]", "save the file as UTF-8"},
      {"- x", "a policy must be a map"},
      {"mode: 447", "a mode is four octal digits"},
      {"beyond: allow", "use one of ask, deny"},
      {"unattended: maybe", "must be true or false"},
      {"workspace: [~]", "is never a workspace"},
      {"workspace: [src]", "must start with / or ~/"},
      {"kinds: {x: {destinationType: namespaced}}", "`destinationKey` is missing"},
      {"programs: {frob: {does: network-wrte}}", "network-write"},
      {"judge: {command: [./judge]}", "must be a name, or start with /"},
  };
  for (const auto& [text, message] : cases) {
    const std::string errors = join(Layers{.user = {text}}.policy().errors, "\n");
    EXPECT_TRUE(contains(errors, message)) << text << "\n" << errors;
  }
}

TEST(Mistakes, LiftNoDenyAndAllowNothing) {
  const Layers layers{.user = {"rules: [{pattern: a, op: dney}, {pattern: pwd, op: deny}]"},
                      .project = "rules: ["};
  EXPECT_EQ(layers.judge({.text = "ls"}).reasons.at(0).cause, Cause::policy_error);
  EXPECT_EQ(layers.judge({.text = "ls"}).verdict, Verdict::ask);
  EXPECT_EQ(layers.judge({.text = "pwd"}).verdict, Verdict::deny);
  EXPECT_EQ(layers.judge({.text = "rm -rf ~"}).verdict, Verdict::deny);
}

TEST(Show, PrintsAPolicyThatMeansTheSame) {
  const Layers layers{.user = {"{mode: 0007, workspace: [~/a b], agents: {x: review}, autoMode: {allow: "
                               "[$defaults, deploy]}, rules: ["
                               "{pattern: '*', op: ask}, {pattern: 'a: \"b\" #c', op: deny, bashMatchMode: "
                               "exact, reason: 'no'}]}"}};
  const auto without_comments = [](const Layers& shown) {
    const std::string text = show(shown.policy());
    std::string values;
    for (const std::string_view line : split(text, "\n")) values += line.substr(0, line.rfind("  # "));
    return values;
  };
  EXPECT_EQ(without_comments({.user = {show(layers.policy())}}), without_comments(layers));
  EXPECT_TRUE(contains(show(layers.policy()), "# user1.yaml:1"));
}

TEST(Show, KeepsAllThatAKindSendsToSettings) {
  const std::string kind = "supportsMatchMode: false, wildcardSuffix: \":*\"}";
  EXPECT_TRUE(contains(show(Layers{.user = {"kinds: {bash: {" + kind + "}"}}.policy()), kind));
}

TEST(Verify, WarnsOfPathsInAnotherToolsSyntax) {
  const auto warning = [](std::string pattern) {
    return why_dead({.kind = "read", .subject = Subject::read, .pattern = std::move(pattern)}, {},
                    sample_world());
  };
  for (const char* pattern : {"*.{pem,key}", "Read(./.env)", "src/**.pem"})
    EXPECT_NE(warning(pattern), "") << pattern;
  for (const char* pattern : {"**.pem", "src/**/*.pem", "app/{id}/**", "**"})
    EXPECT_EQ(warning(pattern), "") << pattern;
}

TEST(Verify, TriesExamplesAndFindsDeadRules) {
  const Layers layers{
      .user = {"rules:\n"
               "- {pattern: git push *, op: deny, match: [git -C . push, git pull], notMatch: git status}\n"
               "- {pattern: git push origin, op: allow}\n"
               "- {kind: read, pattern: '*.pem', op: deny, match: [a/b.pem], notMatch: [b.pem]}\n"
               "programs: {frob: {does: network-write, pass: [frob], stop: [frob x]}}"}};
  const Verification result = verify(layers.merged(), sample_world(), "/home/dev/project");
  EXPECT_EQ(result.examples, 7U);
  EXPECT_EQ(join(result.failures, "\n"),
            "user1.yaml:2: the pattern `git push *` does not match `git pull`\n"
            "user1.yaml:4: the pattern `*.pem` matches `b.pem`\n"
            "user1.yaml:5: `frob` is listed under `pass`, but its verdict is ask");
  EXPECT_EQ(join(result.warnings, "\n"),
            "user1.yaml:3: the deny rule at user1.yaml:2 always overrules this allow");
}

}  // namespace
}  // namespace ambit::policy
