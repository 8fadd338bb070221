#include "policy/edit.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ambit::policy {
namespace {

TEST(Edit, AddsARuleAndKeepsAllElse) {
  // `@` is the new rule, and `A` one that was there.
  const std::pair<const char*, const char*> cases[] = {
      {"", "rules:\n  - @\n"},
      {"# mine", "# mine\nrules:\n  - @\n"},
      {"---\n", "---\nrules:\n  - @\n"},
      {"\uFEFFmode: 0447\r\n", "\uFEFFmode: 0447\r\nrules:\r\n  - @\r\n"},
      {"rules: # none yet\nmode: 0447\n", "rules: # none yet\n  - @\nmode: 0447\n"},
      {"rules: []  # none\n", "rules:  # none\n  - @\n"},
      {"rules:\n# first\n- A # why\n\n# the mode\nmode: 0447\n",
       "rules:\n# first\n- A # why\n- @\n\n# the mode\nmode: 0447\n"},
      {"rules:\n    - pattern: a\n      op: ask", "rules:\n    - pattern: a\n      op: ask\n    - @\n"},
      {"rules:\n  - A\n...\n", "rules:\n  - A\n  - @\n...\n"},
      {"rules: [A]\n", "rules: [@, A]\n"},
      {"<<: {}\n", "<<: {}\nrules:\n  - @\n"},
      {"{mode: 0447}", "{rules: [@], mode: 0447}"},
      {"agentPermissions:\n  rules:\n    - A\n  kinds: {}\n",
       "agentPermissions:\n  rules:\n    - A\n    - @\n  kinds: {}\n"},
      {"agentPermissions:\n  kinds: {}\n", "agentPermissions:\n  kinds: {}\n  rules:\n    - @\n"},
  };
  const auto spelled = [](const char* text) {
    return replace_all(replace_all(text, "A", "{pattern: a, op: ask}"), "@",
                       "{pattern: git push *, op: allow}");
  };
  for (const auto& [before, after] : cases) {
    EXPECT_EQ(with_rule("f", spelled(before), {.pattern = "git push *", .op = Op::allow}), spelled(after));
  }
}

TEST(Edit, KeepsAnyPatternAsText) {
  for (const char* pattern :
       {"* --version", "a, op: allow}", "a\nmode: 7777", "it's \"#1\" \\", "null", "é ✓", "&a *b"}) {
    EXPECT_EQ(parse_policy(with_rule("f", "", {.pattern = pattern})).rules.all().at(0).pattern, pattern);
  }
}

TEST(Edit, RefusesWhatWouldChangeAnotherPartOfTheFile) {
  EXPECT_THROW(with_rule("f", "agentPerm", {.pattern = "a*"}), Error);
  EXPECT_THROW(with_rule("f", "rules: &all\n- {pattern: a, op: ask}\nruleSets: {s: {rules: *all}}\n",
                         {.pattern = "b"}),
               Error);
}

}  // namespace
}  // namespace ambit::policy
