#include <gtest/gtest.h>

#include <fstream>

#include "audit/audited.hpp"
#include "audit/checks/checks.hpp"
#include "audit/objection.hpp"
#include "base/json.hpp"
#include "hosts/claude/rules.hpp"

// The checks that need only one rule. Tests list the allows to report, then those to leave alone.

namespace ambit::audit {
namespace {

void expect_only(Check check, const Texts& reported, const Texts& quiet) {
  Texts all = reported;
  all.insert(all.end(), quiet.begin(), quiet.end());
  EXPECT_EQ(Audited().settings(permissions(all)).rules_of(check), reported);
}

TEST(DroppedInAuto, AgreesWithTheRealClient) {
  std::ifstream lines("tests/audit/auto-mode-drops.jsonl");
  size_t count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    const json::Document seen = json::parse(line, "case");
    const NativeRule rule = hosts::claude::parse_rule(json::text(seen, "rule"), Op::allow);
    EXPECT_EQ(reason_to_drop(rule, Document()).has_value(), json::member(seen, "dropped").IsTrue())
        << rule.text;
  }
  EXPECT_GT(count, 400);
}

TEST(DroppedInAuto, LeavesNarrowRulesAlone) {
  expect_only(Check::dropped_in_auto,
              {"Bash", "Bash(python3.11:*)", "Bash(* --version)", "Agent(review)", "Monitor", "Bash(npx*)"},
              {"Bash(npm test)", "Bash(node-gyp:*)", "Bash(helper.sh:*)", "Bash(echo Agent)",
               "Bash(timeout 5 make:*)", "Bash(npm view:*)", "Bash(cmd /c dir)", "Bash(command -v:*)"});
}

TEST(DroppedInAuto, SeesASkillsVariablesAsPaths) {
  EXPECT_EQ(Audited()
                .skill("allowed-tools: Bash(${CLAUDE_SKILL_DIR}/x.sh:*), Bash(python3 "
                       "${CLAUDE_SKILL_DIR}/x.py *), Bash(python3 *)")
                .rules_of(Check::dropped_in_auto),
            Texts{"Bash(python3 *)"});
}

TEST(DroppedInAuto, FollowsTheUsersSettings) {
  Audited all;
  all.settings(permissions({"Bash(npm test)", "WebSearch"}))
      .write(".claude/settings.json", R"({"autoMode": {"classifyAllShell": true}})");
  EXPECT_EQ(all.rules_of(Check::dropped_in_auto), Texts{"Bash(npm test)"});

  Audited off;
  off.settings(permissions({"Bash(python3 *)"}))
      .write(".claude/settings.json", R"({"permissions": {"disableAutoMode": "disable"}})");
  EXPECT_EQ(off.rules_of(Check::dropped_in_auto), Texts{});
  EXPECT_EQ(off.rules_of(Check::broad_grant), Texts{"Bash(python3 *)"});
}

TEST(BroadGrant, ReportsWhatAdmitsMoreThanItSays) {
  expect_only(
      Check::broad_grant,
      {"Bash(npm *)", "Bash(uvx *)", "Bash(find:*)", "Bash(git *)", "Bash(uv run *)", "Bash(curl -s:*)",
       "Bash(rm -rf:*)", "Bash(git -C:*)", "Bash(npx prisma:*)", "Bash(.venv/bin/pip3 install:*)",
       "Bash(git * main)", "Bash(node scripts/*)", "Bash(bash scripts/x.sh:*)", "Bash(docker:*)",
       "Bash(git branch:*)", "Bash(ssh host *)", "Read(~/**)", "Edit(//**)", "Read(//Users/ann/**)"},
      {"Bash(cargo test *)",
       "Bash(make test:*)",
       "Bash(mvn test:*)",
       "Bash(go run:*)",
       "Bash(pytest:*)",
       "Bash(git log:*)",
       "Bash(git commit:*)",
       "Bash(git branch --list:*)",
       "Bash(npm publish:*)",
       "Bash(cat:*)",
       "Bash(rg:*)",
       "Bash(ps:*)",
       "Bash(chmod +x:*)",
       "Bash(docker compose up:*)",
       "Bash(kubectl get:*)",
       "Bash(helper.sh:*)",
       "Bash(npx prettier *)",
       "Bash(git --version:*)",
       "Bash(bash scripts/x.sh)",
       "Bash(python3 *)",
       "Read(~/notes/**)",
       "Read(**)",
       "Read"});
}

TEST(BroadGrant, ShowsACommandThatTheHostAdmits) {
  for (const char* text :
       {"Bash(git *)", "Bash(npm:*)", "Bash(rm:*)", "Bash(gh:*)", "Bash(sed:*)", "Bash(uv run *)"}) {
    const std::vector<Finding> found = Audited().settings(permissions({text})).of(Check::broad_grant);
    ASSERT_EQ(found.size(), 1) << text;
    const hosts::RuleSet rules({hosts::claude::parse_rule(text, Op::allow)}, hosts::Precedence::strictest);
    EXPECT_EQ(hosts::claude::kRules.judge_command(rules, split(found[0].message, "`")[1]).op, Op::allow)
        << found[0].message;
  }
}

TEST(BroadGrant, NamesEachServiceInItsOwnCommand) {
  const std::vector<Finding> found =
      Audited().settings(permissions({"Bash(aws iot *)", "Bash(aws glue:*)"})).of(Check::broad_grant);
  ASSERT_EQ(found.size(), 2);
  EXPECT_TRUE(contains(found[0].message, "`aws iot ")) << found[0].message;
  EXPECT_EQ(found[1].message, replace_all(found[0].message, "iot", "glue"));
}

TEST(BroadGrant, SaysWhenOnlyTheHostHoldsItBack) {
  const Finding found = Audited().settings(permissions({"Bash(find:*)"})).of(Check::broad_grant).at(0);
  EXPECT_TRUE(contains(found.advice, "holds that back")) << found.advice;
}

TEST(BroadGrant, IgnoresWhatADenyCatches) {
  EXPECT_EQ(
      Audited()
          .settings(permissions({"Bash(git stash *)"}, {"Bash(git stash drop*)", "Bash(git stash clear*)"}))
          .rules_of(Check::broad_grant),
      Texts{});
}

TEST(MachinePath, KnowsEachSystem) {
  expect_only(
      Check::machine_path,
      {"Read(//Users/ann/src/**)", "Bash(ls /home/ann)", R"(Bash(dir C:\Users\ann))",
       R"(Bash(dir "C:\\\\Users\\\\ann"))", "Bash(ls /mnt/c/Users/ann)", "Bash(ls /c/Users/ann)",
       "Bash(git -C D:/work status)", "Read(//d/src/**)", "Bash(~ann/bin/x:*)", "Bash(ls /Volumes/Work)",
       "Bash(cc -I/home/ann/x)", "Bash(A=1:/home/ann/lib make)", "Bash(open file:///Users/ann/a.html)",
       "Bash(ls /root/app)", "Bash(C:Usersannapp.bat)", "Bash(ls /media/ann/disk/x)", "Bash(ls /home/山田/x)",
       "Bash(cat /tmp/claude/-Users-ann-app/out)", "Bash(ls /private/var/folders/zz/x)"},
      {"Edit(src/home/index.ts)", "Read(~/notes/**)", "Read(//Users/*/notes)", "Read(//home/<name>/x)",
       "Bash(ls /home/$USER)", "Bash(ls /Users/Shared)", "Bash(curl https://example.com/home/ann)",
       "Bash(cmd /c dir /s /b)", "Bash(sed s/c/de/ x)", "Bash(ls /usr/local/bin /tmp/x)",
       "Read(**/home/page/**)", "Bash(ls ./home/ann)", "Edit(/media/uploads/**)",
       "Bash(docker exec app ls /root/x)", "Bash(git show HEAD~1/x)",
       "Bash(/home/linuxbrew/.linuxbrew/bin/jq .)"});
}

TEST(UnexpandedVariable, DependsOnThePlace) {
  expect_only(
      Check::unexpanded_variable,
      {"Bash(${CLAUDE_PLUGIN_ROOT}/x.sh:*)", "Bash(${CLAUDE_PROJECT_DIR}/x.sh)",
       "Bash(bash ${CLAUDE_SKILL_DIR}/x.sh)", R"(Bash(dir %USERPROFILE%\x))", "Bash(ls $env:USERPROFILE)",
       "Bash(~/bin/x:*)", "Bash(bash ~/x.sh *)", "Bash($HOME/bin/x *)", "Read($HOME/x/**)"},
      {"Read(~/x/**)", "Edit(app/routes/$id.tsx)", "Bash(echo $PATH)", "Bash(ls ~/notes)",
       "Bash(bash ~/x.sh)", "Bash(awk '{print $NF}' x)"});
  const std::string front =
      "allowed-tools: Bash(${CLAUDE_SKILL_DIR}/a:*) Bash(${CLAUDE_PLUGIN_ROOT}/b:*) "
      "Bash($CLAUDE_SKILL_DIR/c:*) Bash({baseDir}/d:*)";
  EXPECT_EQ(Audited().skill(front).rules_of(Check::unexpanded_variable),
            (Texts{"Bash(${CLAUDE_PLUGIN_ROOT}/b:*)", "Bash($CLAUDE_SKILL_DIR/c:*)", "Bash({baseDir}/d:*)"}));
  EXPECT_EQ(Audited()
                .write("project/plugins/p/skills/s/SKILL.md", concat("---\n", front, "\n---\n"))
                .rules_of(Check::unexpanded_variable),
            (Texts{"Bash($CLAUDE_SKILL_DIR/c:*)", "Bash({baseDir}/d:*)"}));
  EXPECT_EQ(Audited()
                .settings(permissions({}, {"Bash(rm -rf $HOME*)", "Bash(rm -rf ~/*)"}))
                .rules_of(Check::unexpanded_variable),
            Texts{});
}

TEST(MalformedRule, AcceptsEveryRealForm) {
  expect_only(Check::malformed_rule,
              {"Bash(ls) x", "bash(ls)", "Bash(ls", "npm test", "Frobnicate", "Bash()"},
              {"mcp__my-server__get_*", "mcp__srv", "Bash(git commit -m \"a\nb\")", "Skill(a:b)",
               "WebFetch(domain:*.example.com)"});
}

TEST(DeadRule, ReportsWhatCannotMatch) {
  expect_only(
      Check::dead_rule,
      {"Bash(do)", "Bash(done)", "Bash(for f in *.py)", "Bash(do echo \"$f\")", "Bash(EOF)", "Bash(1 })",
       "Write(src/**)", "Bash(git * push:*)", "Read(/etc/hosts)", "Read(/nix/store/**)", "Bash(a && b *)",
       "Bash(cat > *)", "WebFetch(https://example.com)"},
      {"Bash(for f in a b; do echo $f; done)", "Bash(make && make test)", "Bash(make 2>&1)", "Read(/src/**)",
       "Read(//etc/hosts)", "Bash(awk '{ print }' x)", "Bash(grep '>' *)", "Bash(7z:*)"});
}

TEST(DeadRule, KnowsTheProjectsOwnFolders) {
  Audited audited;
  audited.settings(permissions({"Edit(/tmp/**)", "Edit(/var/**)"}))
      .write("project/tmp/x", "")
      .write("project/var/x", "");
  EXPECT_EQ(audited.rules_of(Check::dead_rule), Texts{});
}

TEST(DeadRule, ComparesASkillsRuleWithItsText) {
  const std::string front = "allowed-tools: Bash(bash ${CLAUDE_SKILL_DIR}/x.sh:*)";
  const std::vector<Finding> found =
      Audited().skill(front, "```sh\nbash \"${CLAUDE_SKILL_DIR}/x.sh\" --all\n```\n").of(Check::dead_rule);
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].replacement, "Bash(bash \"${CLAUDE_SKILL_DIR}/x.sh\" *)");
  EXPECT_EQ(Audited().skill(front, "Run `bash ${CLAUDE_SKILL_DIR}/x.sh \"a b\"`.").rules_of(Check::dead_rule),
            Texts{});
  EXPECT_EQ(
      Audited()
          .skill("allowed-tools: Bash(${CLAUDE_SKILL_DIR}/x.sh:*)", "Run `\"${CLAUDE_SKILL_DIR}/x.sh\" a`.")
          .rules_of(Check::dead_rule),
      Texts{});
}

TEST(DeadRule, FindsListsUnderTheWrongKey) {
  EXPECT_EQ(
      Audited()
          .settings(
              R"json({"allowedTools": ["Read"], "deny": ["Read(.env)"], "permissions": {"deny": ["WebFetch"]}})json")
          .rules_of(Check::dead_rule),
      (Texts{"allowedTools", "deny"}));
}

TEST(SecretInRule, TellsSecretsFromWordsAboutThem) {
  const std::string token = concat("ghp_", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8");
  Audited audited;
  audited.settings(permissions(
      {concat("Bash(GH_TOKEN=", token, " gh pr list)"), "Bash(PGPASSWORD=hunter2 psql:*)",
       "Bash(psql postgres://app:s3cret@db/shop)", "Bash(curl -H \"Authorization: Bearer $TOKEN\" x)",
       "Bash(npm run password:reset)", "Bash(export API_KEY=your-key-here)", "Bash(gh auth token:*)",
       "Bash(SSH_KEY=~/.ssh/id_ed25519 deploy)", "Bash(grep apiKey=process.env.KEY1234 src)"}));
  EXPECT_EQ(audited.rules_of(Check::secret_in_rule),
            (Texts{"Bash(GH_TOKEN=[masked] gh pr list)", "Bash(PGPASSWORD=[masked] psql:*)",
                   "Bash(psql postgres://app:[masked]@db/shop)"}));
}

TEST(Objection, NamesTheGravestFinding) {
  EXPECT_FALSE(objection_to_rule("Bash(cargo test *)"));
  EXPECT_FALSE(objection_to_rule("Bash(helper.sh *)"));
  EXPECT_EQ(objection_to_rule("Bash(git *)").value().check, Check::broad_grant);
  EXPECT_EQ(objection_to_rule("Bash(python3 *)").value().check, Check::dropped_in_auto);
  EXPECT_EQ(objection_to_rule("Bash(bash /home/ann/x.sh *)").value().check, Check::machine_path);
}

}  // namespace
}  // namespace ambit::audit
