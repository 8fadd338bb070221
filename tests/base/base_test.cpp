#include <gtest/gtest.h>

#include "base/excerpt.hpp"
#include "base/files.hpp"
#include "base/holes.hpp"
#include "base/json_writer.hpp"
#include "base/path.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "base/yaml.hpp"
#include "support/temp_folder.hpp"

namespace ambit {
namespace {

TEST(WordList, HoldsOnlyWholeWords) {
  for (const char* word : {"a", "ab", "-b", "bb"}) EXPECT_TRUE(is_among(word, "a ab  -b bb")) << word;
  for (const char* word : {"", "b", "a ab", "abb", " ", "-"})
    EXPECT_FALSE(is_among(word, "a ab  -b bb")) << word;
  EXPECT_FALSE(is_among("a", ""));
}

TEST(Text, StarsSpanAnything) {
  EXPECT_TRUE(matches_stars("git * --force*", "git push origin --force"));
  EXPECT_TRUE(matches_stars("*", ""));
  EXPECT_FALSE(matches_stars("a*a", "a"));
  EXPECT_FALSE(matches_stars("*b*c*", "cb"));
}

TEST(Holes, GlobsBecomeHoles) {
  EXPECT_EQ(show_holes(glob_to_holes("src/**/a?[0-9].{c,h}")), "src/**/a*.*");
  EXPECT_TRUE(could_be(glob_to_holes("*.MD"), "plan.md"));
}

TEST(Path, NormalisesAndCompares) {
  EXPECT_EQ(path::normalise("/a//b/../../../c/./"), "/c");
  EXPECT_TRUE(path::is_within("/tmp/x", "/tmp"));
  EXPECT_FALSE(path::is_within("/tmp-other", "/tmp"));
}

TEST(Terminal, ControlCharactersAreSpelledOut) {
  EXPECT_EQ(printable("é\x1b[2J\n"), "é\\x1b[2J\\n");
}

TEST(Error, CannotDriveATerminal) {
  EXPECT_STREQ(Error("cannot read \x1b[2J\r\n\n  a\n").what(), "cannot read \\x1b[2J\\x0d\n\n  a\n");
}

TEST(Excerpt, CaretsCountCharacters) {
  EXPECT_EQ(point_at("f", "a\né bad\r\n", {5, 8}, "why"), "f:2:3: why\n  é bad\n    ^^^");
}

TEST(Json, InvalidBytesAreReplaced) {
  EXPECT_EQ(json::quote("é\"\xff"), "\"é\\\"\uFFFD\"");
}

TEST(Files, AFilePastTheLimitIsRefused) {
  const testing::TempFolder folder;
  EXPECT_EQ(read_file(folder.write("a", "1234"), 4), "1234");
  EXPECT_THROW(read_file(folder.write("a", "12345"), 4), Error);
  EXPECT_EQ(read_file(folder.path() + "/none", 4), std::nullopt);
}

TEST(Yaml, SpansCountBytesAndMergesResolve) {
  const yaml::Document document = yaml::parse("f", "\uFEFFé: &a {x: 1}\r\nb: {<<: *a, y: 0447}\r\n");
  const yaml::Node& b = *document.root.find("b");
  EXPECT_EQ(b.find("x")->text, "1");
  EXPECT_EQ(document.source.substr(b.find("y")->span.begin, 4), "0447");
}

TEST(Yaml, AliasBombsAndRepeatedKeysAreRefused) {
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 40; ++i) {
    const std::string last = concat("*a", std::to_string(i - 1));
    bomb += concat("a", std::to_string(i), ": &a", std::to_string(i), " [", last, ", ", last, "]\n");
  }
  EXPECT_THROW(yaml::parse("f", bomb), Error);
  EXPECT_THROW(yaml::parse("f", "a: 1\na: 2\n"), Error);
}

}  // namespace
}  // namespace ambit
