#include "sync/import.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "policy/edit.hpp"
#include "policy/policy.hpp"

namespace ambit::sync {
namespace {

using Lines = std::vector<std::string>;

struct Import {
  Lines rules;
  std::string omissions;

  Import(std::string_view host, const std::string& text) {
    const hosts::RuleLanguage* language = hosts::find_rule_language(host);
    const hosts::RuleSource source{host == "gemini" ? "/a.toml" : "/settings", text, hosts::Level::user};
    const Overlay overlay = import_rules({{language, source, language->read(source)}});
    policy::parse_policy(overlay.text);
    for (const policy::Rule& rule : overlay.rules) rules.push_back(policy::yaml_rule(rule));
    for (const Omission& omission : overlay.omissions) omissions += omission.message + "\n";
  }
};

TEST(Import, ReadsClaudeCode) {
  const Import import("claude", R"json({"permissions": {
    "allow": ["Bash(git log:*)", "Bash(git log *)", "Bash(npm test)", "Read(~/notes/**)", "Edit(src/**/*.ts)",
              "WebFetch(domain:*.docs.rs)", "mcp__wiki", "WebSearch"],
    "ask": ["Bash(git push)"], "deny": ["Bash(rm:*)", "Read(.env)", "Agent(deployer)"]}})json");
  EXPECT_EQ(
      import.rules,
      (Lines{"{pattern: rm *, op: deny}", R"({kind: read, pattern: "**/.env", op: deny})",
             "{kind: agent, pattern: deployer, op: deny}",
             "{pattern: git push, op: ask, bashMatchMode: exact}", "{pattern: git log *, op: allow}",
             "{pattern: npm test, op: allow}", R"({kind: read, pattern: "~/notes/**", op: allow})",
             "{kind: edit, pattern: src/**/*.ts, op: allow}",
             R"({kind: fetch, pattern: "*.docs.rs", op: allow})", "{kind: mcp, pattern: wiki__*, op: allow}",
             "{kind: permission_key, pattern: websearch, op: allow}"}));
  EXPECT_EQ(import.omissions, "");
}

TEST(Import, MakesNoGrantOfAMalformedOrDeadRule) {
  for (const std::string_view entry :
       {R"j("Bash()")j", R"j("Bash(ls")j", R"j("Bash(:*)")j", R"j("bash(ls)")j", R"j("Bash(git * main:*)")j",
        R"j("Write(src/**)")j", R"j("Bash(ls \\* *)")j", R"j("Bash(a && b)")j", R"j("mcp__*")j", R"j("*")j",
        "7", "null", R"j("Read(src/?.c)")j"}) {
    const Import import("claude", concat(R"({"permissions": {"allow": [)", entry, "]}}"));
    EXPECT_EQ(import.rules, Lines()) << entry;
    EXPECT_TRUE(import.omissions.starts_with("left out allow")) << entry;
  }
}

TEST(Import, MakesNoGrantOfAFileThatItsHostIgnores) {
  const Import import("claude", R"j({"permissions": {"allow": ["Bash(ls)"], "deny": ["Bash(rm *)"],}})j");
  EXPECT_EQ(import.rules, Lines{"{pattern: rm *, op: deny}"});
  EXPECT_TRUE(contains(import.omissions, "trailing comma"));
}

TEST(Import, MakesNoExceptionOfAnAllowThatLostToAnAsk) {
  const Import import(
      "claude", R"j({"permissions": {"allow": ["Bash(git push origin *)"], "ask": ["Bash(git push *)"]}})j");
  EXPECT_EQ(import.rules, Lines{"{pattern: git push *, op: ask}"});
}

TEST(Import, KeepsADenyOfAWholeToolARule) {
  EXPECT_EQ(Import("claude", R"({"permissions": {"deny": ["Bash", "Edit"]}})").rules,
            (Lines{R"({pattern: "**", op: deny})", "{kind: edit, pattern: /**, op: deny}"}));
}

TEST(Import, FollowsOpenCodesOrder) {
  const Import import("opencode", R"({"permission": {"bash": {
    "ls *": "allow", "*": "ask", "git *": "ask", "git log *": "allow", "rm *": "deny", "rm a.o": "allow"},
    "skill": {"deploy-*": "deny"}, "edit": {"*": "deny", "src/*": "allow"}}})");
  EXPECT_EQ(import.rules, (Lines{"{pattern: rm *, op: deny}", "{kind: skill, pattern: deploy-*, op: deny}",
                                 R"({pattern: "*", op: ask})", "{pattern: git *, op: ask}",
                                 "{kind: edit, pattern: /**, op: ask}", "{pattern: git log *, op: allow}",
                                 "{kind: edit, pattern: src/**, op: allow}"}));
  EXPECT_TRUE(contains(import.omissions, "`ls *`, which never decides"));
  EXPECT_TRUE(contains(import.omissions, "`rm a.o`, which is an exception to deny"));
}

TEST(Import, ReadsRegexesAndPrefixes) {
  EXPECT_EQ(Import("zed", R"j({"agent": {"tool_permissions": {"tools": {"terminal": {
    "always_allow": [{"pattern": "^git (log|diff)( |$)"}], "always_deny": [{"pattern": "--force"}]}}}}})j")
                .rules,
            (Lines{R"({pattern: "*--force*", op: deny, bashMatchMode: exact})",
                   "{pattern: git diff *, op: allow}", "{pattern: git log *, op: allow}"}));
  EXPECT_EQ(
      Import("codex",
             R"(prefix_rule(pattern=["git", ["push", "pull"]], decision="forbidden", justification="No"))")
          .rules,
      (Lines{"{pattern: git pull *, op: deny, reason: \"No\"}",
             "{pattern: git push *, op: deny, reason: \"No\"}"}));
  EXPECT_EQ(Import("cursor", R"({"terminalAllowlist": ["npm test"]})").rules,
            Lines{"{pattern: npm test *, op: allow}"});
  EXPECT_EQ(Import("cursor-cli", R"j({"permissions": {"deny": ["Shell(rm)"]}})j").rules,
            Lines{"{pattern: rm *, op: deny}"});
  EXPECT_EQ(
      Import("vscode", R"({"chat.tools.terminal.autoApprove": {"/^make$/": true, "/^rm( |$)/": false}})")
          .rules,
      (Lines{"{pattern: rm *, op: ask}", "{pattern: make, op: allow}"}));
  EXPECT_EQ(
      Import(
          "gemini",
          "[[rule]]\ntoolName='run_shell_command'\ncommandPrefix='git push'\ndecision='ask_user'\npriority=5")
          .rules,
      Lines{"{pattern: git push *, op: ask}"});
}

TEST(Import, TakesNoByteOfAnotherEncodingForAWildcard) {
  const Import import("claude", "{\"permissions\": {\"allow\": [\"Bash(cat \xff)\"]}}");
  ASSERT_EQ(import.rules.size(), 1);
  EXPECT_TRUE(contains(import.rules[0], "cat \ufffd")) << import.rules[0];
  EXPECT_THROW(Import("codex", "prefix_rule([\"cat\", \"\xff\"])"), Error);
}

TEST(Import, LeavesOutAnAllowThatHoldsASecret) {
  const Import import(
      "claude", R"j({"permissions": {"allow": ["Bash(curl https://ann:made-up-password@example.com)"]}})j");
  EXPECT_EQ(import.rules, Lines());
}

}  // namespace
}  // namespace ambit::sync
