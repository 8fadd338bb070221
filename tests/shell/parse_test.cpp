#include "shell/parse.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "cases.hpp"
#include "tree_text.hpp"

namespace ambit::shell {
namespace {

std::string repeat(std::string_view text, size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

std::string_view spelling(std::string_view source, Span span) {
  return source.substr(span.begin, span.end - span.begin);
}

std::span<const Word> words_of(const Command* command) {
  return std::get<Simple>(command->node).words;
}

TEST(Parse, BuildsTheExpectedTree) {
  for (const auto& [source, tree] : kValid) {
    const Script script = parse(source);
    EXPECT_EQ(script.error.value_or(SyntaxError{}).message, "") << source;
    EXPECT_EQ(tree_text(script.root), tree) << source;
  }
}

TEST(Parse, KeepsTheLinesBeforeAnError) {
  for (const auto& [source, tree] : kInvalid) {
    const Script script = parse(source);
    EXPECT_TRUE(script.error && !script.error->over_limit) << source;
    EXPECT_EQ(tree_text(script.root), tree) << source;
  }
}

TEST(Parse, AnErrorNamesAndMarksItsCause) {
  struct Case {
    std::string_view source, marked, message;
  };
  for (const auto& [source, marked, message] : {
           Case{"a; done", "done", "unexpected `done`"},
           Case{"a \"b", "\"", "no closing \" matches this"},
           Case{"if a; then b; done", "done", "expected `fi` before `done`"},
           Case{"a >", "", "unexpected end of text"},
           Case{{"a\0b", 3}, {"\0", 1}, "unexpected NUL byte"},
       }) {
    const SyntaxError error = parse(source).error.value_or(SyntaxError{});
    EXPECT_EQ(error.message, message);
    EXPECT_EQ(spelling(source, error.span), marked);
  }
}

TEST(Parse, SpansPointIntoTheSourceFromBackticksAndHereDocuments) {
  const std::string_view source = "a <<-E  # note\n\t`b \\$c  last`\n\tE\n";
  const Script script = parse(source);
  EXPECT_EQ(spelling(source, script.root->span), "a <<-E");
  const Command* inner = script.root->redirections[0].target.parts[0].body;
  EXPECT_EQ(spelling(source, inner->span), "b \\$c  last");
  EXPECT_EQ(spelling(source, words_of(inner)[2].span), "last");
}

TEST(Parse, APlainWordIsOneLiteralThatLiesInTheSource) {
  const std::string_view source = "./a/b[1]{c,d}";
  const Script script = parse(source);
  ASSERT_EQ(words_of(script.root)[0].parts.size(), 1U);
  EXPECT_EQ(words_of(script.root)[0].parts[0].text.data(), source.data());
}

TEST(Parse, NestingStopsJustPastTheLimit) {
  using Pair = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] :
       {Pair{"( ", " )"}, Pair{"{ ", "; }"}, Pair{"$(", " )"}, Pair{"\"${a:-", "}\""}, Pair{"$((", "))"},
        Pair{"$[", "]"}, Pair{"a=(<(", "))"}, Pair{"f() { ", "; }"}, Pair{"if a; then ", "; fi"}}) {
    const auto nested = [&, open = open, close = close](size_t depth) {
      return concat(repeat(open, depth), "a", repeat(close, depth));
    };
    EXPECT_FALSE(parse(nested(kDeepestNesting)).error) << open;
    EXPECT_TRUE(parse(nested(kDeepestNesting + 1)).error.value_or(SyntaxError{}).over_limit) << open;
    EXPECT_TRUE(parse(nested(50'000)).error.value_or(SyntaxError{}).over_limit) << open;
  }
}

TEST(Parse, TextThatWouldBeReadOverAndOverIsRefused) {
  for (const std::string& source :
       {concat(repeat("$((", 60), "a", repeat(") )", 60)),
        concat(repeat("(", 150), repeat("a", 100'000), repeat(") ", 150)), repeat("a", kLongestScript + 1)}) {
    EXPECT_TRUE(parse(source).error.value_or(SyntaxError{}).over_limit) << source.substr(0, 20);
  }
}

TEST(Parse, LongChainsAreNotDeep) {
  for (const std::string_view link : {"a && ", "a | ", "a; ", "! ", "a <<E "}) {
    EXPECT_FALSE(parse(repeat(link, 20'000) + "a").error) << link;
  }
}

TEST(DecodeEscapes, FollowsTheManual) {
  EXPECT_EQ(decode_escapes(R"(\a\e\n\\\101\x41\x{41}\u20ac\cA\c?)"), "\a\x1b\n\\AAA€\x01\x7f");
  EXPECT_EQ(decode_escapes(R"(\q\x\u\8\)"), R"(\q\x\u\8\)");
  EXPECT_EQ(decode_escapes(R"(a\0b)"), "a");
}

}  // namespace
}  // namespace ambit::shell
