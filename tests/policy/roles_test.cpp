#include <gtest/gtest.h>

#include "layers.hpp"
#include "policy/role_limits.hpp"
#include "policy/show.hpp"
#include "support/sample_machine.hpp"

namespace ambit::policy {
namespace {

using effects::Call;
using Kind = Call::Kind;

Call shell(std::string command) {
  return {.tool = "Bash", .text = std::move(command)};
}
Call write(std::string file) {
  return {.kind = Kind::write, .tool = "Write", .paths = {std::move(file)}};
}
Call read(std::string file) {
  return {.kind = Kind::read, .tool = "Read", .paths = {std::move(file)}};
}
Call fetch() {
  return {.kind = Kind::fetch, .tool = "WebFetch", .text = "https://example.com/"};
}
Call mcp(const std::string& name) {
  return {.kind = Kind::mcp, .tool = "mcp__" + name, .text = name};
}

std::string verdict(const Casting& casting, Call call, const Layers& layers = {}) {
  call.cwd = testing::kSampleProject;
  EXPECT_EQ(layers.policy().errors, std::vector<std::string>());
  Decision decision = layers.judge(call);
  apply_roles(call, casting, layers.policy(), sample_world(), decision);
  return std::string(name_of(decision.verdict));
}

Layers with_role(const std::string& definition, const std::string& more = "") {
  return {.user = {"roles: {mine: " + definition + "}\n" + more}};
}

TEST(Roles, TheBuiltInOnesHaveTheirTools) {
  const Call calls[] = {read("README.md"),
                        write("src/new.c"),
                        write("docs/new.txt"),
                        shell("ls"),
                        fetch(),
                        mcp("tracker__get"),
                        {.kind = Kind::agent, .tool = "Agent", .text = "helper"},
                        {.kind = Kind::other, .tool = "PowerShell"},
                        {.kind = Kind::no_effect, .tool = "TodoWrite"}};
  const std::pair<const char*, const char*> expected[] = {
      {"research", "allow deny deny deny allow deny deny deny allow "},
      {"plan", "allow deny deny deny ask deny deny deny allow "},
      {"code", "allow allow allow allow deny deny deny deny allow "},
      {"review", "allow deny deny deny deny deny deny deny allow "},
      {"docs", "allow deny allow deny deny deny deny deny allow "}};
  for (const auto& [role, verdicts] : expected) {
    std::string found;
    for (const Call& call : calls) found += verdict({role}, call) + " ";
    EXPECT_EQ(found, verdicts) << role;
  }
}

TEST(Roles, TheCodeRoleLeavesItsShellToThePolicy) {
  EXPECT_EQ(verdict({"code"}, shell("curl https://example.com/")), "allow");
  EXPECT_EQ(verdict({"code"}, shell("git push origin feature/search")), "ask");
  EXPECT_EQ(verdict({"code"}, shell("frobnicate")), "unknown");
}

TEST(Roles, ARoleClearsNothing) {
  const Layers layers =
      with_role("{tools: [Read, Write, Bash], mode: 7777, mcp: tracker, write: ~/Documents}");
  EXPECT_EQ(verdict({"mine"}, write("~/Documents/new.txt"), layers), "ask");
  EXPECT_EQ(verdict({"mine"}, read(".env"), layers), "ask");
  EXPECT_EQ(verdict({"mine"}, mcp("tracker__get"), layers), "unknown");
  EXPECT_EQ(verdict({"mine"}, mcp("tracker2__get"), layers), "deny");
}

TEST(Roles, NoAllowRuleClearsAReadOnlyShell) {
  const Layers layers = with_role("{tools: [Bash], mode: 0404}",
                                  "rules: [{pattern: '*', op: allow}, {pattern: touch *, op: allow}]");
  EXPECT_EQ(verdict({"mine"}, shell("git diff | head"), layers), "allow");
  for (const char* command :
       {"touch a", "ls > a", "frobnicate", "make test", "curl https://example.com/", "ls ("}) {
    EXPECT_EQ(verdict({"mine"}, shell(command), layers), "deny") << command;
  }
}

TEST(Roles, WritesAreJudgedWhereTheyLead) {
  const Layers layers = with_role("{tools: [Write, Bash], write: [reports/**, '*.md']}");
  EXPECT_EQ(verdict({"mine"}, write("reports/a/b.txt"), layers), "allow");
  EXPECT_EQ(verdict({"mine"}, shell("echo a > reports/b.txt"), layers), "allow");
  for (const Call& call : {write("reports/../src/a.c"), write("papers/a.md"), write("/tmp/a.md"),
                           shell("echo a > reports/$X"), shell("mv src reports/"), shell("frobnicate")}) {
    EXPECT_EQ(verdict({"mine"}, call, layers), "deny")
        << call.text << (call.paths.empty() ? "" : call.paths[0]);
  }
}

TEST(Roles, ItsRulesBindTheShellAndTheFileTools) {
  const Layers layers = with_role(
      "{tools: [Read, Bash], rules: [{kind: read, pattern: docs/**, op: deny}, {pattern: git commit, op: "
      "ask}]}");
  EXPECT_EQ(verdict({"mine"}, read("docs/plan.md"), layers), "deny");
  EXPECT_EQ(verdict({"mine"}, shell("cat docs/plan.md"), layers), "deny");
  EXPECT_EQ(verdict({"mine"}, shell("git commit -m a"), layers), "ask");
  EXPECT_EQ(verdict({}, read("docs/plan.md"), layers), "allow");
}

TEST(Roles, NoAllowClearsWhatCouldSlipPastItsRules) {
  const std::string role = "{tools: [Bash], rules: [{kind: read, pattern: docs/plan.md, op: deny}]}";
  const std::string allows = "rules: [{pattern: cat *, op: allow}, {pattern: frob *, op: allow}]\n";
  for (const char* command : {"cat \"$X\"", "frob docs/plan.md"}) {
    EXPECT_EQ(verdict({"mine"}, shell(command), with_role(role, allows)), "unknown") << command;
    EXPECT_EQ(verdict({"mine"}, shell(command), with_role(role, allows + "unknown: deny")), "deny")
        << command;
  }
  EXPECT_EQ(verdict({"mine"}, shell("frob README.md"), with_role(role, allows)), "allow");
}

TEST(Roles, AShellThatStandsInForReadOnlyReads) {
  EXPECT_EQ(verdict({"research", true}, shell("grep -n a README.md")), "allow");
  for (const char* command : {"touch a", "curl https://example.com/", "frobnicate"}) {
    EXPECT_EQ(verdict({"research", true}, shell(command)), "deny") << command;
  }
}

TEST(Roles, OnlyTheMapBindsAnAgent) {
  const Layers layers{.user = {"agents: {checker: review, coder: code, lost: nowhere}"}};
  const auto by = [](const char* agent) {
    Call call = write("src/new.c");
    call.agent_name = agent;
    return call;
  };
  EXPECT_EQ(verdict({}, by("checker"), layers), "deny");
  EXPECT_EQ(verdict({}, by("review"), layers), "allow");
  EXPECT_EQ(verdict({}, by("lost"), layers), "deny");
  EXPECT_EQ(verdict({"code"}, by("checker"), layers), "deny");
  EXPECT_EQ(verdict({"review"}, by("coder"), layers), "deny");
}

TEST(Roles, LaterLayersCannotReplaceAManagedRoleAndProjectsNeedTrust) {
  const std::string loose = "roles: {mine: {tools: [Bash]}}";
  const std::string strict = "roles: {mine: {tools: [Read]}}";
  EXPECT_EQ(verdict({"mine"}, shell("ls"), {.user = {loose}, .managed = strict}), "deny");
  EXPECT_EQ(verdict({"mine"}, shell("ls"), {.user = {strict}, .project = loose}), "deny");
  EXPECT_EQ(verdict({"mine"}, shell("ls"), {.user = {strict}, .project = loose, .trusted = true}), "allow");
}

TEST(Roles, MistakesAreNamed) {
  const std::pair<const char*, const char*> cases[] = {
      {"mine: {tools: ['Bash(echo *)']}", "given whole"},
      {"mine: {tools: [Raed]}", "did you mean \"Read\""},
      {"mine: {tools: [mcp__a]}", "under `mcp`"},
      {"mine: {mode: 0404}", "`tools` is missing"},
      {"mine: {tools: [Write], write: []}", "names no path"},
      {"mine: {tools: [], mcp: ['*']}", "name a server"},
      {"mine: {tools: [], rules: [{pattern: ls, op: allow}]}", "only tightens"},
      {"mine: {tools: [], rules: [{pattern: ls, op: deny, kind: x}]}", "unknown kind"},
      {"review: {tools: [Bash]}", "built-in role"},
      {"../a: {tools: []}", "lower-case"}};
  for (const auto& [text, message] : cases) {
    const Policy policy = Layers{.user = {std::string("roles: {") + text + "}"}}.policy();
    ASSERT_EQ(policy.errors.size(), 1U) << text;
    EXPECT_NE(policy.errors[0].find(message), std::string::npos) << policy.errors[0];
    EXPECT_TRUE(policy.roles.empty());
  }
}

TEST(Roles, ShowPrintsThemAsPolicy) {
  const std::string role =
      "{tools: [Read], mcp: [a], mode: \"0406\", write: [out/**], rules: [{pattern: ls, op: deny}]}";
  EXPECT_NE(show(with_role(role).policy()).find("  mine: " + role), std::string::npos);
}

}  // namespace
}  // namespace ambit::policy
