#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "base/error.hpp"
#include "base/text.hpp"
#include "hosts/rules/language.hpp"
#include "hosts/rules/regex.hpp"

namespace ambit::hosts {
namespace {

using enum Op;

RuleFile read(std::string_view host, std::string_view text, Level level = Level::user) {
  return find_rule_language(host)->read({"rules", std::string(text), level});
}

void expect_verdicts(std::string_view host, std::initializer_list<std::string_view> texts,
                     std::initializer_list<std::pair<std::string_view, Op>> cases) {
  std::vector<RuleFile> files;
  for (const std::string_view text : texts) files.push_back(read(host, text));
  const RuleLanguage& language = *find_rule_language(host);
  const RuleSet rules = language.in_force(std::move(files));
  for (const auto& [command, op] : cases) EXPECT_EQ(language.judge_command(rules, command).op, op) << command;
}

TEST(Patterns, AgreeWithTryingEveryShortText) {
  std::vector<std::string> texts{""};
  for (size_t i = 0; texts[i].size() < 5; ++i) {
    for (const char c : {'a', 'x', '/'}) texts.push_back(texts[i] + c);
  }
  std::mt19937 random(1);
  const auto pattern = [&] {
    std::string made;
    for (size_t size = random() % 4; size > 0; --size) made += "aa/\xff\xfe\xfc"[random() % 6];
    return made;
  };
  for (int round = 0; round < 300; ++round) {
    const std::string a = pattern();
    const std::string b = pattern();
    const Regex oracle(concat("^", to_regex(a), "$"), false, "");
    const std::optional<std::string> common = common_part(a, b);
    if (common) {
      EXPECT_TRUE(covers(a, *common) && covers(b, *common));
    }
    for (const std::string& text : texts) {
      ASSERT_EQ(covers(a, text), oracle.is_found_in(text)) << to_regex(a) << " " << text;
      ASSERT_TRUE(!covers(b, text) || !covers(a, b) || covers(a, text));
      ASSERT_TRUE(!covers(b, text) || !covers(a, text) || common) << to_regex(a) << " " << to_regex(b);
    }
  }
}

TEST(PatternIndex, MissesNothingAndSiftsPatternsThatShareTheirStart) {
  std::mt19937 random(2);
  const auto pattern = [&] {
    std::string made = random() % 2 ? any_text() : "";
    for (size_t size = random() % 9; size > 0; --size) made += "aaabbB /\xff\xfe\xfc"[random() % 11];
    return made;
  };
  Patterns patterns(200);
  std::ranges::generate(patterns, pattern);
  for (int i = 0; i < 1000; ++i) patterns.push_back(from_stars(concat("* --flag", std::to_string(i), "*")));
  std::vector<std::pair<std::string_view, PatternIndex::Id>> entries;
  for (const std::string& one : patterns) entries.emplace_back(one, entries.size());
  const PatternIndex index(entries);
  for (int round = 0; round < 100; ++round) {
    const std::string asked = round % 2 ? pattern() : example_of(pattern());
    const std::vector<PatternIndex::Id> covering = index.may_cover(asked);
    const std::vector<PatternIndex::Id> meeting = index.may_meet({&asked, 1});
    for (PatternIndex::Id id = 0; id < 200; ++id) {
      ASSERT_TRUE(!covers(patterns[id], asked) || std::ranges::binary_search(covering, id));
      ASSERT_TRUE(!common_part(patterns[id], asked) || std::ranges::binary_search(meeting, id));
    }
  }
  const std::vector<PatternIndex::Id> found = index.may_cover("tool --flag123");
  EXPECT_TRUE(std::ranges::binary_search(found, 200 + 123));
  EXPECT_LT(std::ranges::count_if(found, [](PatternIndex::Id id) { return id >= 200; }), 20);
}

TEST(RegexMeaning, LiesOnTheSideThatIsAskedFor) {
  constexpr std::string_view kRegexes[] = {"^git log( |$)",
                                           "^git\\s+(log|diff)\\b",
                                           "git",
                                           "^rm\\b.*-r",
                                           "^git [a-z]+$",
                                           "^git (log)?$",
                                           "^git.*(?:-r|-f)",
                                           "\\brm\\b",
                                           "^(git|rm) .+$",
                                           "^g.t",
                                           "^git( -r)*$",
                                           "(?i)^GIT",
                                           "^git [^l]",
                                           "^git -{1,2}r"};
  constexpr std::string_view kCommands[] = {"git",           "git log",   "git log -r", "git logs",
                                            "git diff-tree", "git -r -r", "rm -r",      "rmdir -r",
                                            "sudo rm x",     "got",       "git --r",    "legit"};
  for (const std::string_view source : kRegexes) {
    const Regex regex(std::string(source), false, "");
    const RegexMeaning narrow = regex_meaning(source, Lean::narrow);
    const RegexMeaning wide = regex_meaning(source, Lean::wide);
    for (const std::string_view command : kCommands) {
      const bool found = regex.is_found_in(command) == true;
      EXPECT_LE(covers(narrow.patterns, command), found) << source << " " << command;
      EXPECT_GE(covers(wide.patterns, command), found) << source << " " << command;
      EXPECT_TRUE(!wide.exact || covers(wide.patterns, command) == found) << source << " " << command;
    }
  }
}

TEST(OpenCodeMatcher, TakesTheLastMatchOnRawText) {
  expect_verdicts("opencode", {R"({"permission": {"bash": {"*": "deny", "echo *": "allow", "true": "allow",
                                   "touch ok*": "allow", "touch okno": "deny", "ls ?*": "ask"}}})"},
                  {{"echo", allow},
                   {"echo a > ../outside", allow},
                   {"true > f", deny},
                   {"true && true > f", allow},
                   {"cd .", allow},
                   {"A=1 echo a", deny},
                   {"touch ok'no'", allow},
                   {"touch okno", deny},
                   {"echo $(rm x)", deny},
                   {"ls a", ask},
                   {"ls", deny}});
  expect_verdicts("opencode", {R"({"permission": {"bash": {"rm *": "deny"}, "*": "allow"}})"},
                  {{"rm x", allow}});
}

TEST(OpenCodeMatcher, KeepsTheEarlierPlaceOfARepeatedKey) {
  expect_verdicts("opencode",
                  {R"({"permission": {"bash": {"touch *": "ask", "*": "allow"}}})",
                   R"({"permission": {"bash": {"*": "allow", "touch *": "deny"}}})"},
                  {{"touch a", allow}});
}

TEST(ZedMatcher, FollowsItsSevenSteps) {
  expect_verdicts("zed", {R"json({"agent": {"tool_permissions": {"default": "confirm", "tools": {"terminal": {
      "always_allow": [{"pattern": "^git log( |$)", "case_sensitive": true}, {"pattern": "cargo"}],
      "always_confirm": [{"pattern": "^git log .*--output"}],
      "always_deny": [{"pattern": "^sudo( |$)"}]}}}}})json"},
                  {{"git 'log'  -1", allow},
                   {"git log && touch x", ask},
                   {"git log > f", ask},
                   {"git log $X", deny},
                   {"GIT LOG", ask},
                   {"git log 2>/dev/null", allow},
                   {"run CARGO now", allow},
                   {"rm -rf .", deny},
                   {"git log --output=x", ask},
                   {"A=1 sudo x", ask},
                   {"git log; SUDO x", deny}});
  expect_verdicts("zed", {R"({"agent": {"tool_permissions": {"default": "allow", "tools": {"terminal": {
      "always_allow": [{"pattern": "(ls"}]}}}}})"},
                  {{"pwd", deny}});
}

TEST(CodexMatcher, SplitsOnlyPlainLines) {
  expect_verdicts("codex", {R"(# Rules
VERBS = ["push", 'reset']
prefix_rule(pattern=["git", VERBS], decision="prompt")
prefix_rule(
    pattern = ["touch", "no"],  # why
    decision = "forbidden",
)
prefix_rule(["touch"])
)"},
                  {{"git push -f", ask},
                   {"ls | 'git' reset", ask},
                   {"/usr/bin/touch no", deny},
                   {"touch yes", allow},
                   {"touch no > /dev/null", allow},
                   {"env touch no", allow},
                   {"touch 'no x'", allow}});
}

TEST(GeminiMatcher, RanksByPriorityAndSearchesJson) {
  expect_verdicts("gemini", {R"(
[[rule]]
toolName = "run_shell_command"
commandPrefix = ["touch no", "git push"]
decision = "deny"
priority = 200

[[rule]]
toolName = "run_shell_command"
commandRegex = '(make test"|touch |git push ok")'
decision = "allow"
priority = 100

[[rule]]
toolName = "run_shell_command"
commandPrefix = "git push origin"
decision = "allow"
priority = 300
)"},
                  {{"touch no", deny},
                   {"touch  no", allow},
                   {"touch \"no\"", allow},
                   {"make test", allow},
                   {"make test x", ask},
                   {"git push ok", deny},
                   {"git push origin x", allow},
                   {"touch a 2>/dev/null", ask},
                   {"bash -c 'touch no'", deny},
                   {"bash -c 'touch a'", allow},
                   {"touch a && make", ask}});
}

TEST(EditorMatchers, TakePrefixesInTheirOwnWays) {
  expect_verdicts(
      "vscode",
      {R"({"chat.tools.terminal.autoApprove": {"git": true, "/^make test$/": true, "git push": false}})"},
      {{"git-lfs pull", allow},
       {"gitk", ask},
       {"git push", ask},
       {"make test", allow},
       {"make test x", ask},
       {"A=1 git add", ask},
       {"git add > ~/x", ask}});
  expect_verdicts("cursor", {R"({"terminalAllowlist": ["git log", "cargo:test*"]})"},
                  {{"git log -1", allow}, {"git logs", ask}, {"cargo test x", allow}, {"cargo run", ask}});
  expect_verdicts("cursor-cli",
                  {R"json({"permissions": {"allow": ["Shell(git)"], "deny": ["Shell(git:push*)"]}})json"},
                  {{"git log", allow}, {"git push -f", deny}, {"gitk", ask}});
}

TEST(NativeRules, NameTheirFlawsAndPlaces) {
  struct Case {
    std::string_view host;
    std::string_view text;
    Flaw flaw;
    std::string_view marked;
    size_t problems = 0;
  };
  constexpr Case kCases[] = {
      {"opencode", R"({"permission": {"read": {"/etc/*": "deny"}}})", Flaw::dead, R"("/etc/*")"},
      {"opencode", R"({"permission": {"bash": "yes"}})", Flaw::malformed, R"("yes")", 1},
      {"opencode", R"({"permission": {"webfetch": {"*": "ask"}}})", Flaw::none, R"("*")", 1},
      {"zed", R"({"agent": {"tool_permissions": {"tools": {"grep": {"default": "deny"}}}}})", Flaw::dead,
       R"("deny")"},
      {"codex", "prefix_rule(pattern=[\"a\"], decision=\"deny\")\n", Flaw::malformed,
       R"(prefix_rule(pattern=["a"], decision="deny"))", 1},
      {"gemini",
       "[[rule]]\ntoolName = 'run_shell_command' # é\ncommandRegex = '^é$'\ndecision = 'deny'\npriority = 1",
       Flaw::dead, "'^é$'"},
      {"gemini", "[[rule]]\ntoolName = 'glob'\ndecision = 'deny'\n", Flaw::malformed, "[[rule]]", 1},
      {"vscode", R"({"chat.tools.terminal.autoApprove": {"git *": true}})", Flaw::dead, R"("git *")"},
      {"cursor", R"({"mcpAllowlist": ["tracker"]})", Flaw::malformed, R"("tracker")"},
      {"cursor-cli", R"json({"permissions": {"allow": ["Bash(ls)"]}})json", Flaw::unknown_tool,
       R"json("Bash(ls)")json"},
  };
  for (const Case& one : kCases) {
    const RuleFile file = read(one.host, one.text);
    ASSERT_EQ(file.rules.size(), 1) << one.text;
    const Span span = file.rules[0].span;
    EXPECT_EQ(file.rules[0].flaw, one.flaw) << one.text;
    EXPECT_EQ(one.text.substr(span.begin, span.end - span.begin), one.marked);
    EXPECT_EQ(file.problems.size(), one.problems) << one.text;
  }
}

TEST(NativeRules, EmptyTextHasNoneAndBrokenTextIsAnError) {
  for (const RuleLanguage* language : all_rule_languages()) {
    EXPECT_TRUE(read(language->name, "").rules.empty()) << language->name;
    EXPECT_THROW(read(language->name, "{\"open"), Error) << language->name;
    EXPECT_THROW(read(language->name, {"\xff\xfe#\0\n\0", 6}), Error) << language->name;
  }
}

TEST(NativeRules, CodexsVariablesCannotMultiplyWithoutBound) {
  const std::string many(3000, ',');
  const std::string text = concat("a = [", replace_all(many, ",", "'word',"), "]\nprefix_rule([",
                                  replace_all(many, ",", "a,"), "])");
  EXPECT_THROW(read("codex", text), Error);
}

TEST(Whereabouts, SpellsAPathFromARootThatIsHomeAndProject) {
  const Whereabouts where{"/", "/"};
  EXPECT_EQ(where.spellings(where.resolve("~/a")), (std::vector<std::string>{"/a", "~/a", "./a"}));
}

}  // namespace
}  // namespace ambit::hosts
