#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "audit/audited.hpp"
#include "audit/front_matter.hpp"
#include "hosts/claude/rules.hpp"

// The checks that weigh rules and files against each other.

namespace ambit::audit {
namespace {

using hosts::Topic;

constexpr const char* kUser = ".claude/settings.json";
constexpr const char* kLocal = "project/.claude/settings.local.json";

Texts tools_in(std::string_view front) {
  const std::string text =
      concat("---\ndescription: Use it: always\n", front, "\nmodel: opus\n---\nallowed-tools: Body\n");
  Texts tools;
  for (const ListItem& item : read_tool_list(text, read_front_matter(text).find("allowed-tools")->value))
    tools.push_back(item.text);
  return tools;
}

TEST(FrontMatter, ReadsEachListSyntax) {
  for (const char* front :
       {"allowed-tools: Read, Bash(git add *)", "allowed-tools: Read Bash(git add *)  # why",
        "allowed-tools: \"Read,Bash(git add *)\"", "allowed-tools: [Read, 'Bash(git add *)']",
        "allowed-tools:\n  - Read\n  # why\n  - \"Bash(git add *)\"",
        "allowed-tools:\r\n- Read\r\n- Bash(git add *)\r", "allowed-tools: >-\n  Read\n  Bash(git\n  add *)",
        "allowed-tools:\n  [\n    \"Read\",\n    \"Bash(git add *)\",\n  ]"}) {
    EXPECT_EQ(tools_in(front), (Texts{"Read", "Bash(git add *)"})) << front;
  }
  EXPECT_EQ(tools_in(R"yaml(allowed-tools: ["Bash(a \"b, c\")", 'Bash(d ''e'')'])yaml"),
            (Texts{"Bash(a \"b, c\")", "Bash(d 'e')"}));
  EXPECT_EQ(tools_in("allowed-tools:\n  - Bash(open\n  - Read"), (Texts{"Bash(open", "Read"}));
  EXPECT_EQ(tools_in("allowed-tools: []"), Texts{});
}

TEST(ShadowedRule, ReportsTheNarrowerOrTheLater) {
  Audited audited;
  audited.settings(
      permissions({"Bash(git log --oneline)", "Bash(git log:*)", "Bash(git log *)", "Bash(git logs)",
                   "Edit(src/*)", "Edit(src/**)", "Bash(git log && git log -1)", "Bash(git log $RANGE)",
                   "Bash(git log > out)", "mcp__a", "mcp__a__get", "mcp__ab__get"}));
  EXPECT_EQ(audited.rules_of(Check::shadowed_rule),
            (Texts{"Bash(git log --oneline)", "Bash(git log *)", "Edit(src/*)", "Bash(git log && git log -1)",
                   "mcp__a__get"}));
}

TEST(ShadowedRule, LooksAcrossFiles) {
  Audited audited;
  audited.write(kUser, permissions({"Bash(make lint)"}, {"Bash(git push *)"}))
      .settings(permissions({"Bash(git push origin main)", "Bash(make lint *)"}));
  audited.write(kLocal, permissions({"Bash(make lint -j2)"})).skill("allowed-tools: Bash(git push)");
  const std::vector<Finding> found = audited.of(Check::shadowed_rule);
  ASSERT_EQ(found.size(), 3);
  EXPECT_EQ(
      found[0].message,
      "this allow never applies: the deny `Bash(git push *)` in the user's settings.json:4 overrules it");
  EXPECT_EQ(found[1].rule, "Bash(make lint -j2)");
  EXPECT_EQ(found[2].rule, "Bash(git push)");
}

TEST(ShadowedRule, KeepsWhatSurvivesAutoModeOrServesOthers) {
  Audited audited;
  audited.settings(permissions({"Bash(python3 *)", "Bash(python3 app.py)", "Bash(ls -l)"}))
      .write(kLocal, permissions({"Bash(ls *)"}));
  EXPECT_EQ(audited.rules_of(Check::shadowed_rule), (Texts{"Bash(python3 app.py)", "Bash(ls -l)"}));
  EXPECT_TRUE(audited.report().fixes.empty());
}

TEST(ShadowedRule, GoesByOrderInOpenCode) {
  Audited audited;
  audited.write(
      "project/opencode.json",
      R"({"permission": {"bash": {"git push *": "deny", "*": "ask", "ls *": "allow", "rm *": "allow"}},
    "agent": {"plan": {"permission": {"edit": {"docs/*": "allow", "*": "deny"}}}}})");
  audited.write(".config/opencode/opencode.json",
                R"({"permission": {"bash": {"git push *": "ask", "*": "ask", "rm *": "deny"}}})");
  EXPECT_EQ(audited.rules_of(Check::shadowed_rule),
            (Texts{"bash: rm *", "bash: git push *", "edit: docs/*"}));
}

TEST(ShadowedRule, DoesNotAdviseMovingARuleIntoAnotherFile) {
  Audited audited;
  audited.write(".config/opencode/opencode.json", R"({"permission": {"bash": {"rm *": "deny"}}})");
  audited.write("project/opencode.json", R"({"permission": {"bash": "ask"}})");
  EXPECT_TRUE(audited.of(Check::shadowed_rule).at(0).advice.starts_with("The file that is read last"));
}

std::string way_round(const Texts& allow, const std::string& deny) {
  const std::vector<Finding> found = Audited().settings(permissions(allow, {deny})).of(Check::leaky_deny);
  return found.empty() ? "" : std::string(split(found[0].message, "`")[0]);
}

TEST(LeakyDeny, ShowsAWayRoundThatIsAllowed) {
  EXPECT_EQ(way_round({"Bash(wget:*)"}, "WebFetch"), "wget https://example.com");
  EXPECT_EQ(way_round({"Bash(wget:*)"}, "Bash(curl:*)"), "wget https://example.com");
  EXPECT_EQ(way_round({"Bash(git push origin:*)"}, "Bash(git push --force:*)"), "git push origin --force");
  EXPECT_EQ(way_round({"Bash(git *)"}, "Bash(git push *)"), "git -C . push");
  EXPECT_EQ(way_round({"Bash(rm *)"}, "Bash(rm -rf *)"), "rm -fr x");
  EXPECT_EQ(way_round({"Bash(bash *)"}, "Bash(terraform apply *)"), "bash -c 'terraform apply'");
  EXPECT_EQ(way_round({"Bash(cat *)"}, "Read(.env)"), "cat .env*");
  EXPECT_NE(way_round({"Write"}, "Edit"), "");
}

TEST(LeakyDeny, IsQuietWhenTheWayRoundWouldAsk) {
  for (const char* deny : {"WebFetch", "Bash(curl:*)", "Bash(git push --force:*)", "Bash(rm -rf *)",
                           "Read(.env)", "Edit(.env)", "Edit"})
    EXPECT_EQ(way_round({"Bash(npm test)", "Bash(git log *)"}, deny), "") << deny;
}

TEST(SelfGrant, ReportsWhatOnlyTheUserCanChoose) {
  const std::string text =
      R"({"permissions": {"defaultMode": "auto"}, "autoMode": {"allow": ["$defaults"]}})";
  EXPECT_EQ(Audited().settings(text).rules_of(Check::self_grant), (Texts{"defaultMode: auto", "autoMode"}));
  EXPECT_TRUE(Audited().write(kUser, text).report().findings.empty());
  EXPECT_TRUE(Audited().write("project/claude/.claude/settings.json", text).report().findings.empty());
  Audited plugin;
  plugin.write("project/p/.claude-plugin/plugin.json", "{}")
      .write("project/p/settings.json", permissions({"Bash(ls)"}));
  EXPECT_EQ(plugin.rules_of(Check::self_grant), Texts{"permissions"});
}

TEST(SelfGrant, ReportsASkillOnceAndOnlyIfItNeedsItsGrant) {
  const std::string front = "allowed-tools: Bash(git status:*), Bash(helper.sh:*), Bash(other.sh:*)";
  EXPECT_EQ(Audited().skill(front).rules_of(Check::self_grant), Texts{"Bash(helper.sh:*)"});
  EXPECT_EQ(Audited()
                .skill(front)
                .write(kUser, permissions({"Bash(helper.sh:*)", "Bash(other.sh:*)"}))
                .rules_of(Check::self_grant),
            Texts{});
  EXPECT_EQ(Audited()
                .skill(front)
                .write(kUser, R"({"permissions": {"defaultMode": "plan"}})")
                .rules_of(Check::self_grant),
            Texts{});
}

TEST(VoidedFile, PointsAtTheMistake) {
  for (const char* second_line : {"// why", R"("env": {},)", R"("permissions": {"defaultMode": "yolo"})",
                                  R"("permissions": {"deny": "Read"})", "oops"}) {
    const std::vector<Finding> found =
        Audited().settings(concat("{\n", second_line, "\n}")).of(Check::voided_file);
    ASSERT_EQ(found.size(), 1) << second_line;
    EXPECT_EQ(found[0].at.line, 2) << second_line;
  }
  EXPECT_TRUE(Audited().write("project/opencode.jsonc", "{\n// why\n}").report().findings.empty());
}

TEST(RoleLeak, ReportsEachKind) {
  for (const char* front :
       {"description: x", "allowed-tools: Read", "tools: Read, WebFetch, Write", "tools: Read, Bash(echo *)",
        "tools: Read, Bash\ndisallowedTools: Bash(rm *)", "disallowedTools: Write, Edit, Bash",
        "tools: Read, mcp__github", "description: A read-only reviewer\ntools: Read, Bash", "tools: \"*\""}) {
    EXPECT_EQ(Audited().agent(front).of(Check::role_leak).size(), 1) << front;
  }
  for (const char* front :
       {"tools: Read, Grep, WebFetch", "tools: [Read, Edit, Bash]", "tools: Read, mcp__github__get_issue",
        "tools: []", "tools: Read, Agent(a, b)", "tools: Read, WebFetch, Bash\ndisallowedTools: Bash"}) {
    EXPECT_TRUE(Audited().agent(front).report().findings.empty()) << front;
  }
  EXPECT_EQ(Audited()
                .write("project/.gemini/agents/a.md", "---\ntools:\n  - web_fetch\n  - write_file\n---\n")
                .rules_of(Check::role_leak),
            Texts{"write_file"});
}

TEST(RoleLeak, ReportsAllowedToolsTakenForALimit) {
  const auto count = [](std::string_view script) {
    return Audited().write("project/job.sh", script).of(Check::role_leak).size();
  };
  EXPECT_EQ(count("claude -p go --allowedTools \"Read,Grep\" > out"), 1);
  EXPECT_EQ(count("claude -p go --allowedTools Edit \\\n  --dangerously-skip-permissions"), 1);
  EXPECT_EQ(count("claude -p go --allowedTools 'Bash(npm test)' Read"), 0);
  EXPECT_EQ(count("claude -p go --allowedTools Edit \\\n\nother --dangerously-skip-permissions"), 0);
  EXPECT_EQ(count("claude -p go --tools Read --allowedTools Read"), 0);
}

TEST(AutoMode, ReportsTheCritique) {
  const std::vector<Finding> found =
      Audited()
          .write(kUser, "{\"autoMode\": {\"soft_deny\": [\n\"Never run migrations\"]}}")
          .of(Check::auto_mode);
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].severity, Severity::error);
  EXPECT_TRUE(contains(found[0].message, "$defaults"));
}

TEST(AutoMode, LeavesAVoidedFileToThatCheck) {
  const Report report = Audited().write(kUser, R"({"autoMode": {"allow": ["$defaults",]}})").report();
  ASSERT_EQ(report.findings.size(), 1);
  EXPECT_EQ(report.findings[0].check, Check::voided_file);
}

TEST(Inputs, AreTheFilesThatAHostLoads) {
  Audited audited;
  audited.write("project/.claude-plugin/marketplace.json",
                R"({"plugins": [{"name": "m", "source": "./market/m", "commands": ["./extra/one.md"]}]})");
  const Texts loaded = {".claude/skills/u/SKILL.md",
                        "project/.claude/commands/deep/c.md",
                        "project/app/.claude/skills/s/SKILL.md",
                        "project/market/m/extra/one.md",
                        "project/market/m/skills/s/SKILL.md",
                        "project/plugins/p/commands/c.md"};
  for (const std::string& name : loaded) audited.write(name, "---\nallowed-tools: Bash\n---\n");
  for (const char* name : {"project/docs/SKILL.md", "project/plugins/p/skills/s/vendor/SKILL.md",
                           "project/node_modules/x/.claude/commands/c.md"})
    audited.write(name, "---\nallowed-tools: Bash\n---\n");
  const Report report = audited.report();
  Texts files;
  for (const Finding& finding : report.findings)
    files.push_back(finding.file.substr(audited.home().size() + 1));
  EXPECT_EQ(files, loaded);
  EXPECT_EQ(report.skipped.size(), 2);
}

TEST(Inputs, IncludeEveryHostAndTheManagedSettings) {
  Audited audited;
  audited.write("root/etc/claude-code/managed-settings.d/a.json", permissions({"Bash(git *)"}));
  audited.write(".codex/rules/a.rules", "prefix_rule(pattern=[\"git\"], decision=\"allow\")\n");
  audited.write(".gemini/policies/a.toml",
                "[[rule]]\ntoolName = \"run_shell_command\"\ncommandPrefix = \"git\"\ndecision = "
                "\"allow\"\npriority = 1\n");
  audited.write(
      ".config/zed/settings.json",
      R"({"agent": {"tool_permissions": {"tools": {"terminal": {"always_allow": [{"pattern": "^git\\s"}]}}}}})");
  audited.write(
      ".copilot/permissions-config.json",
      R"({"locations": {"/p": {"tool_approvals": [{"kind": "commands", "commandIdentifiers": ["git:*"]}]}}})");
  audited.write("project/.cursor/cli.json", R"json({"permissions": {"allow": ["Shell(git)"]}})json");
  audited.write("project/.cursor/permissions.json", R"({"terminalAllowlist": ["git"]})");
  audited.write("project/.vscode/settings.json", R"({"chat.tools.terminal.autoApprove": {"git": true}})");
  audited.write("project/opencode.json", R"({"permission": {"bash": {"*": "ask", "git *": "allow"}}})");
  const Report report = audited.report();
  EXPECT_EQ(report.files_read, 9);
  EXPECT_EQ(audited.of(Check::broad_grant).size(), 9)
      << ::testing::PrintToString(audited.rules_of(Check::broad_grant));
}

TEST(Fix, NeverLoosensAVerdict) {
  const Texts pool = {"Bash(git *)",   "Bash(git log *)",    "Bash(git log)", "Bash(git push *)",
                      "Bash(do)",      "Bash(git * push:*)", "bash(rm *)",    "Write(src/**)",
                      "Edit(src/**)",  "Read(*.env)",        "Read(!a.env)",  "Write(!src/a)",
                      "Read(/etc/**)", "Read($HOME/x)",      "Bash(cat *)",   "Bash"};
  const std::pair<Topic, const char*> calls[] = {{Topic::shell, "git log"}, {Topic::shell, "git -C . push"},
                                                 {Topic::shell, "rm x"},    {Topic::shell, "cat a.env"},
                                                 {Topic::edit, "src/a"},    {Topic::read, "a.env"},
                                                 {Topic::read, "/etc/x"},   {Topic::read, "~/x"}};
  std::mt19937 random(7);
  const auto some = [&] {
    Texts rules(random() % 6);
    for (std::string& rule : rules) rule = pool[random() % pool.size()];
    return rules;
  };
  const auto in_force = [](const std::string& text) {
    return hosts::claude::kRules.in_force({hosts::claude::kRules.read({"x", text})});
  };
  size_t fixed = 0;
  for (int round = 0; round < 40; ++round) {
    const Texts allow = some();
    Audited audited;
    for (const settings::FileChange& change : audited.settings(permissions(allow, some())).report().fixes) {
      ++fixed;
      const hosts::RuleSet before = in_force(change.before.value_or(""));
      const hosts::RuleSet after = in_force(change.text());
      for (const auto& [topic, text] : calls) {
        const hosts::Request request = hosts::Request::of(topic, text);
        EXPECT_GE(hosts::claude::judge(after, request).op, hosts::claude::judge(before, request).op)
            << text << change.diff();
      }
    }
  }
  EXPECT_GT(fixed, 20);
}

}  // namespace
}  // namespace ambit::audit
