#include "catalog/compile.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/invocation.hpp"

namespace ambit::catalog {
namespace {

std::string compiled(const std::string& entries) {
  const yaml::Document document = yaml::parse("tools.yaml", entries);
  const Source source{&document, &document.root};
  return compile(std::span(&source, 1), {});
}

/// `role:value` for each argument that has a value, and then what was not understood.
std::string reading(const std::string& entries, std::string_view line) {
  const std::string table = compiled(entries);
  const std::vector<std::string_view> words = split(line);
  const Invocation invocation =
      read_invocation(*reinterpret_cast<const Catalog*>(table.data())->find(words[0]), words);
  std::vector<std::string> found;
  for (const auto* arguments : {&invocation.options, &invocation.operands}) {
    for (const Argument& argument : *arguments) {
      if (argument.has_value)
        found.push_back(concat(role_names()[static_cast<int>(argument.role)], ":", argument.value));
    }
  }
  if (!invocation.problem.empty()) found.push_back(invocation.problem);
  return join(found, " ");
}

TEST(Compile, NamesTheFileLineAndCauseOfAMalformedEntry) {
  const std::pair<const char*, const char*> cases[] = {
      {"a:\n  oprands: read\n", "operands"},
      {"a:\n  operands: raed\n", "raed"},
      {"a:\n  does: network-wrte\n", "network-wrte"},
      {"a: nothing\na b: nothing\n", "already"},
      {"a:\n  commands: {x y: read, y: write}\n", "repeated"},
  };
  for (const auto& [entries, cause] : cases) {
    try {
      compiled(entries);
      ADD_FAILURE() << entries;
    } catch (const Error& error) {
      EXPECT_TRUE(contains(error.what(), "tools.yaml:2:") && contains(error.what(), cause)) << error.what();
    }
  }
}

TEST(Invocation, FollowsTheGnuGrammar) {
  const std::string entry =
      "a: {flags: -v, options: {-o --output: write, -i: text?}, operands: read... write}";
  EXPECT_EQ(reading(entry, "a -vox b c d"), "write:x read:b read:c write:d");
  EXPECT_EQ(reading(entry, "a b --out=x -i.bak -- -v"), "write:x text:.bak read:b write:-v");
  EXPECT_EQ(reading(entry, "a -z b c"), "read:b write:c the option -z");
}

TEST(Invocation, DoubtsASubcommandThatMayBeAnOptionsValue) {
  const std::string entry =
      "a: {other-options: harmless, commands: {dev test: execute, ship: network-write}}";
  EXPECT_EQ(reading(entry, "a --stage dev -v ship"), "text:ship the option --stage");
  EXPECT_EQ(reading(entry, "a --stage dev test"), "text:test");
  EXPECT_EQ(reading(entry, "a --stage=x dev ship"), "text:ship");
}

TEST(Invocation, ReadsAnAbbreviationAsAnUnlistedFlagToo) {
  const std::string entry = "a: {other-options: harmless, options: {--cache-file: write}, operands: edit...}";
  EXPECT_EQ(reading(entry, "a --cache b"), "write:b edit:b");
  EXPECT_EQ(reading(entry, "a --cache --fix b"), "edit:b");
  EXPECT_EQ(reading(entry, "a --cache=c b"), "write:c edit:b");
}

TEST(Invocation, TriesACatchAllAfterMergedPatterns) {
  const std::string entry =
      ".verbs: &verbs {get-*: {operands: read}}\n"
      "a: {commands: {<<: *verbs, '*': {operands: write...}}}";
  EXPECT_EQ(reading(entry, "a get-x b"), "read:b");
  EXPECT_EQ(reading(entry, "a put b"), "write:put write:b");
}

}  // namespace
}  // namespace ambit::catalog
