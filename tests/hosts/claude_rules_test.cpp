#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "hosts/claude/rules.hpp"
#include "support/temp_folder.hpp"

namespace ambit::hosts::claude {
namespace {

TEST(ClaudeMatcher, ReproducesEveryRecordedProbe) {
  constexpr const char* kFile = "../shared/hosts/payloads/claude-code/rule-matching.jsonl";
  const std::optional<std::string> probes = read_file(kFile, kMebibyte);
  if (!probes) GTEST_SKIP() << kFile << " is absent";
  const std::vector<std::string_view> lines = split(*probes, "\n");
  EXPECT_GE(lines.size(), 122);
  for (const std::string_view line : lines) {
    const json::Document probe = json::parse(line, "probe");
    RuleFile file;
    for (const auto& [key, op] : {std::pair("allow", Op::allow), {"deny", Op::deny}}) {
      for (const json::Value& rule : json::member(probe, key).GetArray()) {
        file.rules.push_back(parse_rule(json::text(rule), op, Level::user));
      }
    }
    const std::string_view how = json::text(probe, "how");
    const Op expected = how == "deny" ? Op::deny : how == "prompt" ? Op::ask : Op::allow;
    EXPECT_EQ(kRules.judge_command(kRules.in_force({file}), json::text(probe, "command")).op, expected)
        << line;
  }
}

TEST(ClaudeMatcher, AllowsNarrowlyAndDeniesThroughWrappers) {
  const RuleSet rules = kRules.in_force(
      {RuleFile{{parse_rule("Bash(acme *)", Op::allow), parse_rule("Bash(make lint)", Op::allow),
                 parse_rule("Bash(acme wipe:*)", Op::deny)}}});
  constexpr std::pair<std::string_view, Op> kCases[] = {
      {"acme", Op::allow},
      {"acme list && make lint", Op::allow},
      {"timeout 9 acme list", Op::allow},
      {"acme-admin list", Op::ask},
      {"make lint FIX=1", Op::ask},
      {"acme list | other", Op::ask},
      {"acme list > out.txt", Op::ask},
      {"acme list; acme wipe all", Op::deny},
      {"env A=1 acme 'wipe'", Op::deny},
  };
  for (const auto& [command, op] : kCases) EXPECT_EQ(kRules.judge_command(rules, command).op, op) << command;
}

TEST(ClaudeRules, NamesWhatIsWrongWithARule) {
  struct Case {
    std::string_view rule;
    Flaw flaw;
    std::string_view replacement;
  };
  constexpr Case kCases[] = {
      {"Bash(npm test)", Flaw::none},
      {"Bash(npm run test:* --watch)", Flaw::none},
      {"Bash(command:*)", Flaw::none},
      {"Bash(git commit -m ' *)", Flaw::none},
      {"Bash(mkdir a && ls a)", Flaw::none},
      {"Bash(node -e \"f\\(1\\)\")", Flaw::none},
      {"mcp__my-server__get_*", Flaw::none},
      {"Read(//etc/hosts)", Flaw::none},
      {"Skill(review *)", Flaw::none},
      {"Bash(ls) x", Flaw::malformed},
      {"Bash(ls", Flaw::malformed},
      {"Bash()", Flaw::malformed},
      {"npm test", Flaw::malformed},
      {"bash(ls)", Flaw::unknown_tool, "Bash(ls)"},
      {"Bash(do)", Flaw::dead},
      {"Bash(do echo $f)", Flaw::dead},
      {"Bash(for f:*)", Flaw::dead},
      {"Bash(cd web && npm run:*)", Flaw::dead},
      {"Bash(git * main:*)", Flaw::dead, "Bash(git * main *)"},
      {"Bash(git:* push)", Flaw::dead, "Bash(git * push)"},
      {"Write(src/**)", Flaw::dead, "Edit(src/**)"},
      {"Read(/etc/hosts)", Flaw::dead, "Read(//etc/hosts)"},
      {"Read($HOME/notes)", Flaw::dead, "Read(~/notes)"},
      {"Edit(*.{js,ts})", Flaw::dead},
      {"WebFetch(https://example.com/a)", Flaw::dead, "WebFetch(domain:example.com)"},
      {"mcp__*", Flaw::dead},
      {"*", Flaw::dead},
  };
  for (const Case& one : kCases) {
    const NativeRule rule = parse_rule(one.rule, Op::allow);
    EXPECT_EQ(rule.flaw, one.flaw) << one.rule << " " << rule.cause;
    EXPECT_EQ(rule.replacement, one.replacement) << one.rule;
    EXPECT_EQ(rule.patterns.empty(), one.flaw != Flaw::none) << one.rule;
  }
}

TEST(ClaudeRules, KnowsWhichRuleCoversAnother) {
  struct Case {
    std::string_view outer;
    std::string_view inner;
    bool covers;
  };
  constexpr Case kCases[] = {
      {"Bash(git *)", "Bash(git log:*)", true},
      {"Bash(git:*)", "Bash(git)", true},
      {"Bash(git *)", "Bash(git*)", false},
      {"Bash(git * main)", "Bash(git push * main)", true},
      {"Bash(mkdir *)", "Bash(mkdir a && rm b)", false},
      {"Bash", "Bash(mkdir a && rm b)", true},
      {"Read(//srv/**)", "Read(//srv/data/*.csv)", true},
      {"Edit(src/*.ts)", "Edit(src/**/*.ts)", false},
      {"Edit", "Edit(src/**)", false},
      {"WebFetch(domain:*.example.com)", "WebFetch(domain:a.b.example.com)", true},
      {"WebFetch(domain:*.example.com)", "WebFetch(domain:example.com)", false},
      {"mcp__tracker", "mcp__tracker__get_issue", true},
      {"mcp__tracker", "mcp__tracker2__get_issue", false},
  };
  for (const Case& one : kCases) {
    EXPECT_EQ(covers(parse_rule(one.outer, Op::allow), parse_rule(one.inner, Op::allow)), one.covers)
        << one.outer << " " << one.inner;
  }
}

TEST(ClaudeMatcher, JudgesPathsAsGitignoreDoes) {
  const RuleSet rules = kRules.in_force({kRules.read({"settings.json", R"json({"permissions": {
    "allow": ["Edit(docs/**)", "Read(~/notes/*.md)"],
    "deny": ["Read(*.env)", "Read(!sample.env)", "Edit(vendor/**)"]}})json"})});
  const auto verdict = [&](Topic topic, std::string_view path) {
    return judge(rules, Request::of(topic, path)).op;
  };
  EXPECT_EQ(verdict(Topic::edit, "docs/a/b.md"), Op::allow);
  EXPECT_EQ(verdict(Topic::edit, "web/docs/b.md"), Op::ask);
  EXPECT_EQ(verdict(Topic::edit, "web/vendor/b.js"), Op::deny);
  EXPECT_EQ(verdict(Topic::read, "api/PROD.env"), Op::deny);
  EXPECT_EQ(verdict(Topic::read, "api/sample.env"), Op::allow);
  EXPECT_EQ(verdict(Topic::read, "~/notes/a.md"), Op::allow);
  EXPECT_EQ(verdict(Topic::read, "~/notes/old/a.md"), Op::ask);
}

TEST(ClaudeRules, GivesSpansAndFindsWhatVoidsAFile) {
  const std::string text = R"json({"permissions": {"deny": ["Bash(rm *)", 7], "defaultMode": "yolo",}})json";
  const RuleFile file = kRules.read({"settings.json", text});
  ASSERT_EQ(file.rules.size(), 2);
  EXPECT_EQ(file.rules[0].span, (Span{26, 38}));
  EXPECT_EQ(file.rules[1].flaw, Flaw::malformed);
  EXPECT_EQ(file.problems.size(), 2);
  EXPECT_TRUE(kRules.in_force({file}).rules().empty());
}

TEST(ClaudeRules, TellsWhetherTheUsersOwnRulesAllowACall) {
  const testing::TempFolder home;
  home.write(".claude/settings.json", R"json({"permissions": {"allow": ["Bash(git push *)"]}})json");
  home.write("app/.claude/settings.local.json",
             R"json({"permissions": {"ask": ["Bash(git push -f *)"]}})json");
  const Places places{.home = home.path(), .project = home.path() + "/app", .root = home.path()};
  const auto allowed = [&](std::string command) {
    return kRules.allows({.tool = "Bash", .text = std::move(command), .cwd = places.project}, places);
  };
  EXPECT_TRUE(allowed("git push origin main 2>&1 | tail -1"));
  EXPECT_FALSE(allowed("git push -f"));
  EXPECT_FALSE(allowed("git push && gh pr merge"));
  EXPECT_FALSE(allowed("echo only built-in"));
}

}  // namespace
}  // namespace ambit::hosts::claude
