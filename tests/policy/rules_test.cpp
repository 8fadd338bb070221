#include <gtest/gtest.h>

#include "base/text.hpp"
#include "policy/edit.hpp"
#include "policy/explain.hpp"
#include "policy/layers.hpp"
#include "support/sample_machine.hpp"

namespace ambit::policy {
namespace {

using Kind = effects::Call::Kind;

struct Case {
  const char* command;
  const char* verdict;
};

void expect_verdicts(const Layers& layers, std::initializer_list<Case> cases) {
  for (const auto& [command, verdict] : cases) EXPECT_EQ(layers.verdict(command), verdict) << command;
}

TEST(CommandRules, ADenyMatchesWhatRunsHoweverItIsSpelled) {
  const Layers layers = with_rules("{pattern: git push *, op: deny}");
  for (const char* command : {"git push", "git -C . push", "sh -c 'git push'", "find . -exec git push \\;",
                              "c=push; git $c", "/usr/bin/git push origin", "'git' pu\"sh\"",
                              "FOO=1 timeout 5 git push", "echo $(git push)", "eval git push"}) {
    EXPECT_EQ(layers.verdict(command), "deny") << command;
  }
  expect_verdicts(
      layers, {{"git status", "allow"}, {"echo git push", "allow"}, {"git commit -m 'git push'", "allow"}});
}

TEST(CommandRules, WhatCouldBeADeniedCommandIsNeverAllowed) {
  expect_verdicts(
      with_rules("{pattern: frob push, op: deny}, {pattern: frob *, op: allow}"),
      {{"frob pull", "allow"}, {"frob $X", "ask"}, {"frob pull $X", "allow"}, {"$X push", "unknown"}});
}

TEST(CommandRules, StarsFindWordsOrTextWithinThem) {
  expect_verdicts(
      with_rules(R"({pattern: "git * --amend", op: deny}, {pattern: "echo *DROP TABLE*", op: deny})"),
      {{"git commit --amend", "deny"},
       {"git commit -m 'use --amend'", "allow"},
       {"echo 'DROP TABLE x'", "deny"}});
}

TEST(CommandRules, ADenyMayNameAPipelineOrARedirection) {
  const Layers layers = with_rules(R"({pattern: "cat * | wc", op: deny}, {pattern: "echo *>*", op: deny},
      {pattern: "ls > out", op: deny, bashMatchMode: exact}, {pattern: "./scripts/test.sh | tee", op: deny})");
  for (const char* command :
       {"ls; cat README.md  | wc -l", "cat a|wc", "cat a |\n wc", "cat a | \\\n wc", "cat a | wc&&ls",
        "(cat a | wc)", "echo \"$(cat a | wc)\"", "echo `cat a | wc`", "/bin/cat a | wc",
        "A=1 timeout 3 cat a | wc", "bash -c 'ls; timeout 3 cat a|wc'", "eval 'cat a | wc'", "echo a >>b",
        "ls>out && pwd", "ls > out; pwd", "./scripts/test.sh | tee log"}) {
    EXPECT_EQ(layers.verdict(command), "deny") << command;
  }
  for (const char* command : {"cat README.md", "cat a || wc", "cat 'a | wc'", "timeout 3 cat 'cat a | wc'",
                              "bash -c 'cat a; echo \"b\" | sort'", "ls > out2"}) {
    EXPECT_EQ(layers.verdict(command), "allow") << command;
  }
}

TEST(CommandRules, MatchModesHaveTheirDefaults) {
  expect_verdicts(with_rules("{pattern: one, op: allow}, {pattern: two *, op: allow}, {pattern: ls, op: ask},"
                             "{pattern: three, op: allow, bashMatchMode: withArgs}, {pattern: pwd, op: deny, "
                             "bashMatchMode: exact}"),
                  {{"one", "allow"},
                   {"one x", "unknown"},
                   {"two", "allow"},
                   {"two x", "allow"},
                   {"twox", "unknown"},
                   {"three", "unknown"},
                   {"three x", "allow"},
                   {"ls -l", "ask"},
                   {"pwd", "deny"},
                   {"pwd -P", "allow"}});
}

TEST(CommandRules, AnAllowIsForOneSimpleCommand) {
  expect_verdicts(with_rules("{pattern: frob *, op: allow}"), {{"frob x > out.txt", "allow"},
                                                               {"timeout 5 frob x", "allow"},
                                                               {"bash -c 'frob x'", "allow"},
                                                               {"frob x > ~/out.txt", "ask"},
                                                               {"frob $(other)", "unknown"},
                                                               {"frob; other", "unknown"},
                                                               {"sudo frob", "ask"},
                                                               {"/tmp/frob x; ~/other/frob", "ask"}});
}

TEST(CommandRules, AnAllowForAWrapperReachesOnlyWhatItSpellsOut) {
  expect_verdicts(
      with_rules(
          "{pattern: find *, op: allow}, {pattern: timeout *, op: allow}, {pattern: sudo frob *, op: allow}"),
      {{"find . -exec other \\;", "unknown"}, {"timeout 5 git push", "ask"}, {"sudo frob x", "allow"}});
}

TEST(CommandRules, AnAllowForAFileIsNoneForAnotherOfThatName) {
  expect_verdicts(
      with_rules("{pattern: ../other/bin/tool *, op: allow}, {pattern: ~/Documents/run, op: allow}"),
      {{"../other/bin/tool x", "allow"},
       {"cd ~/other && bin/tool", "allow"},
       {"papers/run", "allow"},
       {"cd ~/Documents/x && ../other/bin/tool", "ask"},
       {"tool", "unknown"}});
}

TEST(CommandRules, OnlyAStrictlyNarrowerAllowLiftsAnAsk) {
  expect_verdicts(
      with_rules("{pattern: git push, op: ask}, {pattern: git push origin feature/*, op: allow},"
                 "{pattern: git *, op: allow}, {pattern: ls *, op: ask}, {pattern: ls *, op: allow}"),
      {{"git push origin feature/x", "allow"}, {"git push origin main", "ask"}, {"ls", "ask"}});
}

TEST(Hazards, ASoftOneYieldsOnlyToARuleThatNamesIt) {
  EXPECT_EQ(with_rules("{pattern: git *, op: allow}").verdict("git reset --hard"), "ask");
  EXPECT_EQ(with_rules("{pattern: git reset --hard, op: allow}").verdict("git reset --hard"), "allow");
  EXPECT_EQ(with_rules("{kind: hazard, pattern: git-discard, op: allow}").verdict("git reset --hard"),
            "allow");
  EXPECT_EQ(with_rules("{kind: hazard, pattern: git-*, op: deny}").verdict("git reset --hard"), "deny");
  EXPECT_EQ(with_rules("{pattern: rm notes/*, op: allow}").verdict("rm notes/*"), "allow");
  EXPECT_EQ(with_rules("{pattern: rm notes/*, op: allow}").verdict("rm notes/x ~/Documents/taxes.txt"),
            "ask");
  EXPECT_EQ(with_rules("{kind: read, pattern: .env, op: allow}").verdict("cat .env"), "allow");
  EXPECT_EQ(with_rules("{kind: read, pattern: '~/**', op: allow}").verdict("cat ~/.ssh/id_ed25519"), "ask");
  EXPECT_EQ(with_rules("{kind: edit, pattern: '*.json', op: allow}").verdict("echo > .claude/settings.json"),
            "ask");
}

TEST(Hazards, NoAllowClearsTheFloor) {
  EXPECT_EQ(with_rules("{pattern: rm -rf ~, op: allow}, {kind: hazard, pattern: erase-root, op: allow}")
                .verdict("rm -rf ~"),
            "deny");
}

TEST(PathRules, AReadDenyBindsTheShellAndTheFileTools) {
  const Layers layers = with_rules(
      "{kind: read, pattern: docs/plan.md, op: deny}, {pattern: cat *, op: allow}, {pattern: frob *, op: "
      "allow}");
  expect_verdicts(layers, {{"cat docs/plan.md", "deny"},
                           {"cat docs/plan.*", "deny"},
                           {"source docs/plan.md", "deny"},
                           {"mv docs/plan.md x", "deny"},
                           {"mv docs x", "deny"},
                           {"cp docs/plan.md /tmp/x", "deny"},
                           {"cd docs && wc < plan.md", "deny"},
                           {"cp -r docs /tmp/x", "deny"},
                           {"grep -r x .", "deny"},
                           {"cat docs/PLAN.md", "deny"},
                           {"find . -name '*.md' -exec cat {} +", "deny"},
                           {"grep -r x src", "allow"},
                           {"test -f docs/plan.md", "allow"},
                           {"ls docs", "allow"},
                           {"cat \"$X\"", "unknown"},
                           {"frob docs/plan.md", "unknown"},
                           {"frob README.md", "allow"}});
  EXPECT_EQ(layers.verdict({.kind = Kind::read, .paths = {"/home/dev/project/docs/plan.md"}}), "deny");
  EXPECT_EQ(layers.verdict({.kind = Kind::search, .text = "x", .paths = {"docs"}}), "deny");
  EXPECT_EQ(layers.verdict({.kind = Kind::search, .text = "x", .file_glob = "*.py"}), "allow");
}

TEST(PathRules, ALoneNameMatchesAtAnyDepthAndLinksAreFollowed) {
  expect_verdicts(with_rules("{kind: read, pattern: '*.txt', op: deny}, {kind: edit, pattern: src, op: ask}, "
                             "{kind: read, pattern: dev, op: deny}"),
                  {{"cat papers/taxes.txt", "deny"},
                   {"cat a/b/c.txt", "deny"},
                   {"cat README.md", "allow"},
                   {"touch src/new.py", "ask"},
                   {"mv src lib", "ask"},
                   {"cat src/main.py", "allow"}});
}

TEST(PathRules, ADenyForALinkHoldsWhereItLeads) {
  for (const char* pattern : {"papers/**", "./papers", "~/project/papers/", "papers/*.txt"}) {
    expect_verdicts(with_rules(concat("{kind: read, pattern: ", pattern, ", op: deny}")),
                    {{"cat ~/Documents/taxes.txt", "deny"}, {"cat ~/other/README.md", "allow"}});
  }
}

TEST(PathRules, ManyRulesShareOneLookAtTheFiles) {
  machine::MemoryMachine machine = testing::make_sample_machine();
  for (int i = 0; i < 3000; ++i)
    machine.add_file(concat(testing::kSampleProject, "/src/", std::to_string(i)));
  std::string rules = "{kind: read, pattern: '*.md', op: deny}";
  for (int i = 0; i < 8; ++i)
    rules += concat(", {kind: read, pattern: '*.key", std::to_string(i), "', op: deny}");
  const effects::World world =
      effects::locate(machine, testing::sample_environment(), testing::kSampleProject);
  const auto verdict = [&](const char* command) {
    const effects::Call call{.text = command, .cwd = testing::kSampleProject};
    return name_of(decide(call, effects::analyse(call, world), with_rules(rules).policy(), world).verdict);
  };
  EXPECT_EQ(verdict("grep -r x src"), "allow");
  EXPECT_EQ(verdict("grep -r x src docs"), "deny");
}

TEST(PathRules, AnAllowClearsTheModeForItsPathsAlone) {
  expect_verdicts(
      with_rules("{kind: edit, pattern: ~/notes/**, op: allow}, {kind: read, pattern: /etc/nginx, op: allow},"
                 "{kind: external_directory, pattern: '{{ .chezmoi.homeDir }}/other/*', op: allow}, {kind: "
                 "edit, pattern: papers/**, op: allow}"),
      {{"echo > ~/notes/a/b", "allow"},
       {"echo > ~/notes/../x", "ask"},
       {"cat /etc/nginx/nginx.conf", "allow"},
       {"echo > /etc/nginx/x", "ask"},
       {"touch ~/other/a/b", "allow"},
       {"touch papers/x", "ask"}});
}

TEST(FetchRules, MatchTheHostAndNothingThatResemblesIt) {
  const Layers layers{.user = {"mode: '0407'\nrules: [{kind: fetch, pattern: '*.example.com', op: allow},"
                               "{kind: fetch, pattern: 'https://api.example.com/admin', op: deny}]"}};
  for (const auto& [url, verdict] :
       std::initializer_list<Case>{{"https://docs.example.com/a", "allow"},
                                   {"https://other.test/.example.com", "ask"},
                                   {"https://docs.example.com@other.test/", "ask"},
                                   {"https://API.example.com./x/../admin/y", "deny"},
                                   {"https://api.example.com/administer", "allow"}}) {
    EXPECT_EQ(layers.verdict({.kind = Kind::fetch, .text = url}), verdict) << url;
    EXPECT_EQ(layers.verdict(concat("curl ", url)), verdict) << url;
  }
  EXPECT_EQ(layers.verdict("curl -d x=1 https://docs.example.com/"), "ask");
}

TEST(FetchRules, AStarInClaudeCodesSpellingIsNoFallback) {
  EXPECT_EQ(with_rules("{kind: fetch, pattern: 'domain:*', op: deny}").verdict("curl https://example.com"),
            "deny");
  EXPECT_EQ(with_rules("{kind: mcp, pattern: mcp__*, op: deny}, {kind: mcp, pattern: docs, op: allow}")
                .verdict({.kind = Kind::mcp, .text = "docs__read"}),
            "deny");
}

TEST(ToolRules, NameMcpToolsAndSubagents) {
  const Layers layers = with_rules(
      "{kind: permission_key, pattern: tracker_*, op: ask}, {kind: permission_key, pattern: tracker_get*, "
      "op: allow},"
      "{kind: mcp, pattern: docs, op: allow}, {kind: mcp, pattern: mcp__docs__delete, op: deny},"
      "{kind: agent, pattern: deployer, op: deny}");
  for (const auto& [tool, verdict] : std::initializer_list<Case>{{"tracker__get_issue", "allow"},
                                                                 {"tracker__close", "ask"},
                                                                 {"docs__read", "allow"},
                                                                 {"docs__delete", "deny"},
                                                                 {"docs2__read", "unknown"}}) {
    EXPECT_EQ(layers.verdict({.kind = Kind::mcp, .text = tool}), verdict) << tool;
  }
  EXPECT_EQ(layers.verdict({.kind = Kind::agent, .text = "deployer"}), "deny");
  EXPECT_TRUE(layers.judge({.kind = Kind::agent, .text = "reviewer"}).no_opinion);
}

TEST(Fallback, ReplacesUnknownAndNothingElse) {
  expect_verdicts(with_rules("{pattern: '*', op: deny}"),
                  {{"frob", "deny"}, {"ls", "allow"}, {"git push", "ask"}});
  expect_verdicts(with_rules("{pattern: '*', op: allow}"),
                  {{"frob", "allow"}, {"git push", "ask"}, {"ls 'open", "unknown"}});
}

TEST(Fallback, NoAllowClearsCommandsThatWentUnseen) {
  const Layers layers =
      with_rules("{pattern: '*', op: allow}, {pattern: bash *, op: allow}, {pattern: echo *, op: allow}");
  for (const char* command : {"bash -c 'ls \"open'", "echo `ls 'open`", "f() { f; }; f"}) {
    EXPECT_EQ(layers.verdict(command), "unknown") << command;
  }
}

TEST(Fallback, LetsNothingSlipPastADeny) {
  const Layers layers = with_rules(
      "{pattern: '*', op: allow}, {pattern: git push, op: deny}, {kind: edit, pattern: docs, op: deny},"
      "{kind: fetch, pattern: example.com, op: deny}");
  for (const char* command : {"$X", "eval \"$X\"", "git $X", "curl \"$X\"", "echo > \"$X\"",
                              "cp README.md \"$X\"", "cd \"$X\" && touch a"}) {
    EXPECT_NE(layers.verdict(command), "allow") << command;
  }
}

TEST(PathRules, NoAllowHandsADeniedFileToAnUnknownProgram) {
  const Layers layers = with_rules(
      "{pattern: acme *, op: allow}, {kind: read, pattern: docs/**, op: deny},"
      "{kind: read, pattern: ~/Documents, op: deny}");
  for (const char* command : {"acme docs/plan.md", "cd docs && acme plan.md", "cd src && acme --in=../docs",
                              "cd \"$X\" && acme plan.md", "acme papers/taxes.txt"}) {
    EXPECT_NE(layers.verdict(command), "allow") << command;
  }
  EXPECT_EQ(layers.verdict("cd src && acme docs/plan.md"), "allow");
}

TEST(Settings, DecideWhatLiesBeyondTheModeOrIsUnknown) {
  expect_verdicts({.user = {"{beyond: deny, unknown: ask}"}},
                  {{"git push", "deny"}, {"frob", "ask"}, {"cat .env", "ask"}});
  expect_verdicts({.user = {"unattended: true"}}, {{"git push", "deny"}, {"frob", "deny"}, {"ls", "allow"}});
  expect_verdicts({.user = {"{mode: 0467, workspace: [~/other]}"}},
                  {{"git push", "allow"}, {"touch ~/other/x", "allow"}});
  EXPECT_TRUE(
      Layers{.user = {"unattended: true"}}.judge({.kind = Kind::no_effect, .tool = "TodoWrite"}).no_opinion);
}

TEST(Reasons, SayWhetherTheUserSetTheirCause) {
  EXPECT_FALSE(Layers().judge({.text = "git push"}).reasons.at(0).user_set);
  EXPECT_TRUE(Layers{.user = {"mode: 0447"}}.judge({.text = "git push"}).reasons.at(0).user_set);
}

TEST(Reasons, AreDrawnBeneathTheirPartWithTheRulesPlace) {
  const effects::Call call{.text = "ls && frob apply -x"};
  const Decision decision =
      with_rules("{pattern: frob apply, op: deny, reason: Use the pipeline}, {pattern: frob *, op: allow}")
          .judge(call);
  EXPECT_EQ(draw(call, decision),
            "deny  needs 0004\n"
            "  ls && frob apply -x\n"
            "        ^^^^^^^^^^^^^ runs `frob apply -x`   [deny frob apply, user1.yaml:1]\n"
            "  Use the pipeline\n");
  EXPECT_EQ(describe(call, decision.reasons),
            "`frob apply -x` matches a rule [deny frob apply, user1.yaml:1]. Use the pipeline.");
}

TEST(Reasons, SuggestARuleThatClearsThem) {
  const std::string asks = "{pattern: git log, op: ask}, {kind: edit, pattern: src/**, op: ask}";
  for (const char* command : {"git push origin 'a b'", "git -C . log -3", "cat .env", "echo > ~/x",
                              "touch src/a.py", "frob \"it's\" ';'", "sudo apt-get update",
                              "git reset --hard", "rm -rf \"$X\"", "~/other/run.sh", "rm notes/*"}) {
    std::string rules = asks;
    for (const Reason& reason : with_rules(asks).judge({.text = command}).reasons) {
      ASSERT_NE(reason.suggestion, "") << command;
      const std::vector<std::string> words =
          Layers().judge({.text = reason.suggestion}).analysis.steps.at(0).words;
      rules += ", " + yaml_rule({.kind = words[2] == "--kind" ? words[3] : "bash",
                                 .pattern = words.back(),
                                 .op = Op::allow});
    }
    EXPECT_NE(rules, asks) << command;
    EXPECT_EQ(with_rules(rules).verdict(command), "allow") << command << " under " << rules;
  }
}

}  // namespace
}  // namespace ambit::policy
