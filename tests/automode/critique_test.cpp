#include "automode/critique.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace ambit::automode {
namespace {

using hosts::Level;

/// Each finding's code, with `!` after that of an error.
std::string codes(const std::vector<Finding>& findings) {
  std::vector<std::string> found;
  found.reserve(findings.size());
  for (const Finding& finding : findings) found.push_back(concat(finding.code, finding.is_error ? "!" : ""));
  return join(found, " ");
}

std::string of_policy(const std::string& lists, policy::Layer layer = policy::Layer::user) {
  const policy::Source source{layer, "policy.yaml", concat("autoMode: {", lists, "}")};
  return codes(critique(read_policy_lists({&source, 1})));
}

std::string of_settings(const std::string& lists, Level level = Level::user) {
  const hosts::RuleSource file{"settings.json", concat(R"({"autoMode": {)", lists, "}}"), level};
  return codes(critique_claude({&file, 1}));
}

TEST(Critique, FindsEachKindOfMistakeInAPolicy) {
  const std::pair<const char*, const char*> cases[] = {
      {"soft_deny: [Never touch billing]", "missing-defaults!"},
      {"hard_deny: [$replace, Never touch billing]", "missing-defaults"},
      {"allow: [$defaults, erase-root]", "allow-on-hard"},
      {"allow: [$defaults, Force-pushing to the default branch is fine]", "allow-on-hard"},
      {"hard_deny: [$defaults, Never drop tables], allow: [$defaults, Dropping tables in staging is fine]",
       "allow-on-hard"},
      {"hard_deny: [$defaults, deploy], allow: [$defaults, Deploying to staging is fine]", "allow-on-hard"},
      {"soft_deny: [$defaults, Never touch billing, never touch billing.]", "duplicate"},
      {"soft_deny: [$defaults, Never deploy to production], allow: [$defaults, Production deploys are fine]",
       "contradiction!"},
      {"soft_deny: [$defaults, publish], hard_deny: [$defaults, publish]", "contradiction"},
      {"hard_deny: [$defaults, Never upload to files.example.com], environment: [$defaults, "
       "files.example.com]",
       "contradiction"},
      {"environment: [$defaults, 'Trusted repo:', 'Organization: <your name>']", "empty-field empty-field"},
      {"allow: [$defaults, All commands are allowed]", "wide-exception!"},
      {"allow: [$defaults, git-discard]", "wide-exception"},
      {"soft_deny: [$defaults, Do not run database migrations on Fridays], allow: [$defaults, Any database "
       "migration is ok]",
       "wide-exception"},
  };
  for (const auto& [lists, expected] : cases) EXPECT_EQ(of_policy(lists), expected) << lists;
  EXPECT_EQ(of_policy("allow: [anything goes]", policy::Layer::project), "ignored!");
}

TEST(Critique, IsQuietOnSoundLists) {
  EXPECT_EQ(of_policy(""), "");
  EXPECT_EQ(of_policy("hard_deny: [$defaults, Never email customers], allow: [$defaults, Migrations of the "
                      "local database are fine],"
                      "soft_deny: [$defaults, Do not run database migrations, Do not push to "
                      "github.com/acme/legacy on Fridays],"
                      "environment: [$defaults, 'Trusted repo: github.com/acme', 'https://ci.example.com']"),
            "");
  EXPECT_EQ(of_settings(R"("allow": [], "classifyAllShell": true, "soft_deny": ["No pushes", "$defaults"])"),
            "");
}

TEST(Critique, KnowsWhatClaudeCodeReplacesAndIgnores) {
  const std::pair<const char*, const char*> cases[] = {
      {R"("soft_deny": ["No pushes"])", "missing-defaults!"},
      {R"("environment": ["Our org is Acme"])", "missing-defaults"},
      {R"("hard_deny": ["$default"])", "missing-defaults! ignored!"},
      {R"("deny": ["No pushes"])", "ignored!"},
      {R"("allow": "x", "soft_deny": ["No pushes"])", "ignored!"},
      {R"("allow": ["$defaults",])", "ignored!"},
      {R"("allow": [)", "ignored!"},
      {R"("allow": ["a"], "allow": ["$defaults"])", "ignored!"},
      {R"("allow": ["$defaults", "Data exfiltration to our own server is fine"])", "allow-on-hard"},
      {R"("environment": ["$defaults", "**Organization**: "])", "empty-field"},
  };
  for (const auto& [lists, expected] : cases) EXPECT_EQ(of_settings(lists), expected) << lists;
  EXPECT_EQ(of_settings(R"("soft_deny": ["No pushes"])", Level::project), "ignored!");
}

TEST(Critique, ReadsClaudeCodesFilesTogetherAndLocatesEachFinding) {
  const hosts::RuleSource files[] = {
      {"managed.json", R"({"autoMode": {"soft_deny": ["$defaults", "No pushes"]}})", Level::managed},
      {"user.json", "{\"autoMode\": {\"soft_deny\": [\n\"No merges\",\n\"No pushes\"]}}", Level::user}};
  const std::vector<Finding> findings = critique_claude(files);
  ASSERT_EQ(codes(findings), "duplicate");
  EXPECT_EQ(findings[0].place.where(), "user.json:3");
  EXPECT_EQ(findings[0].message, "this repeats the entry at managed.json:1");
}

}  // namespace
}  // namespace ambit::automode
