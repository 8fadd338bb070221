#include "settings/json_editor.hpp"

#include <gtest/gtest.h>

#include <random>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ambit::settings {
namespace {

using Items = std::vector<std::string>;

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

TEST(JsonTree, KnowsWhereValuesCommentsAndTrailingCommasAre) {
  const JsonDocument document =
      parse_json("f", "\xef\xbb\xbf{\"a\\n\": [1, \"\\u00e9\",], /* c */ \"b\": 1, \"b\": true}");
  EXPECT_EQ(document.root["a\n"].item(1).text, "é");
  EXPECT_EQ(document.root["a\n"].item(0).span, (Span{12, 13}));
  EXPECT_EQ(document.first_trailing_comma, (Span{23, 24}));
  EXPECT_EQ(document.first_comment, (Span{27, 34}));
  EXPECT_TRUE(document.root["b"].is_true());
  EXPECT_FALSE(document.root["x"]["y"].item(3));
}

TEST(JsonTree, PointsAtWhatDoesNotParse) {
  const std::pair<std::string, std::string> cases[] = {{"{\"a\": 1 \"b\": 2}", "f:1:9: expected a comma"},
                                                       {"{a: 1}", "f:1:2: expected a name"},
                                                       {"[1,\n", "f:1:1: this is never closed"},
                                                       {"[\"a\\", "f:1:2: this string is never closed"},
                                                       {"[tru]", "f:1:2: Invalid value"},
                                                       {"[01]", "f:1:2: "},
                                                       {"[,]", "f:1:2: expected a value"},
                                                       {"{} {}", "f:1:4: unexpected text"},
                                                       {"/* a", "f:1:1: this comment"},
                                                       {"[\"\\q\"]", "f:1:2: Invalid escape"},
                                                       {"\xff\xfe{", "f is saved as UTF-16"},
                                                       {std::string(300, '['), "f:1:202: nested"}};
  for (const auto& entry : cases) {
    const std::string message = error_of([&] { parse_json("f", entry.first); });
    EXPECT_TRUE(message.starts_with(entry.second)) << message;
  }
}

TEST(JsonEditor, AddsItemsInTheFilesOwnLayoutAndTakesThemOutAgain) {
  const std::pair<std::string, std::string> cases[] = {
      {"{\n    \"a\": [\n        1\n    ]\n}\n", "{\n    \"a\": [\n        1,\n        7\n    ]\n}\n"},
      {"{\r\n\t\"a\": []\r\n}", "{\r\n\t\"a\": [\r\n\t\t7\r\n\t]\r\n}"},
      {"{\n  \"a\": [\n    1 // one\n  ]\n}", "{\n  \"a\": [\n    1, // one\n    7\n  ]\n}"},
      {"{\n  \"a\": [\n    1, /* one */\n  ],\n}", "{\n  \"a\": [\n    1, /* one */\n    7,\n  ],\n}"},
      {"{\n  \"a\": [\n    // none\n  ]\n}", "{\n  \"a\": [\n    // none\n    7\n  ]\n}"},
      {"{\r\n  \"a\": [\n    1\n  ]\r\n}", "{\r\n  \"a\": [\n    1,\n    7\n  ]\r\n}"},
      {"{\n  \"a\": [ 1, 2 ]\n}", "{\n  \"a\": [ 1, 2, 7 ]\n}"},
      {"\xef\xbb\xbf{\"a\":[]}", "\xef\xbb\xbf{\"a\":[7]}"}};
  for (const auto& [before, after] : cases) {
    JsonEditor editor("f", before);
    editor.insert_items({"a"}, Items{"7"});
    EXPECT_EQ(editor.text(), after);
    editor.remove_if({"a"}, [](const Node& item) { return item.text == "7"; });
    EXPECT_EQ(editor.text(), before);
  }
}

TEST(JsonEditor, MakesMissingContainers) {
  JsonEditor editor("f", "");
  editor.set({"a", "b"}, R"({"c":["\n"],"d":{}})");
  EXPECT_EQ(editor.text(),
            "{\n  \"a\": {\n    \"b\": {\n      \"c\": [\n        \"\\n\"\n      ],\n      \"d\": {}\n    "
            "}\n  }\n}\n");
  editor.remove({"a", "b"});
  editor.remove_if_empty({"a"});
  EXPECT_EQ(editor.text(), "{}\n");
}

TEST(JsonEditor, InsertsMembersAtAPosition) {
  JsonEditor editor("f", "{ // top\n  // about a\n  \"a\": 1\n}");
  editor.insert_members({}, std::vector<Member>{{"*", "\"ask\""}}, 0);
  EXPECT_EQ(editor.text(), "{ // top\n  \"*\": \"ask\",\n  // about a\n  \"a\": 1\n}");
}

TEST(JsonEditor, LeavesAnEqualValueAsItIsWritten) {
  JsonEditor editor("f", R"({"a": [ "\u0041" /* A */ ]})");
  editor.set({"a"}, R"(["A"])");
  EXPECT_EQ(editor.text(), R"({"a": [ "\u0041" /* A */ ]})");
}

TEST(JsonEditor, RemovesEveryMemberOfARepeatedName) {
  JsonEditor editor("f", R"({"a": 1, "b": 2, "a": 3})");
  editor.remove({"a"});
  EXPECT_EQ(editor.text(), R"({"b": 2})");
}

TEST(JsonEditor, RefusesAValueOfTheWrongTypeOnTheWay) {
  JsonEditor editor("f", R"({"a": "text"})");
  EXPECT_TRUE(error_of([&] {
                editor.insert_items({"a", "b"}, Items{"1"});
              }).starts_with("f:1:7: expected an object"));
  EXPECT_EQ(editor.text(), R"({"a": "text"})");
}

TEST(JsonEditor, KeepsEveryOtherItemAndCommentInAnyLayout) {
  std::mt19937 random(5);
  const auto gap = [&] { return Items{"", " ", "\n  ", "\r\n", " /* # */ ", " // #\n"}[random() % 6]; };
  for (int round = 0; round < 1500; ++round) {
    Items expected;
    std::string text = "[" + gap();
    for (size_t left = random() % 4; left > 0; --left) {
      expected.push_back(std::to_string(left));
      text += expected.back() + gap();
      if (left > 1 || random() % 4 == 0) text += "," + gap();
    }
    JsonEditor editor("f", text += "]");
    const bool plain = !editor.document().first_trailing_comma;
    const size_t position = random() % (expected.size() + 1);
    editor.insert_items({}, Items{"8", "9"}, position);
    expected.insert(expected.begin() + static_cast<long>(position), {"8", "9"});
    const auto chosen = [mask = random()](const std::string& item) {
      return (mask >> std::stoi(item) & 1) != 0;
    };
    editor.remove_if({}, [&](const Node& item) { return chosen(item.text); });
    std::erase_if(expected, chosen);

    Items found;
    for (const Node& item : editor.at({}).children) found.push_back(item.text);
    ASSERT_EQ(found, expected) << text;
    ASSERT_EQ(split(editor.text(), "#").size(), split(text, "#").size()) << text;
    ASSERT_TRUE(!plain || !editor.document().first_trailing_comma) << text;
  }
}

}  // namespace
}  // namespace ambit::settings
