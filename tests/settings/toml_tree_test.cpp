#include "settings/toml_tree.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ambit::settings {
namespace {

TEST(TomlTree, GivesSpansInBytes) {
  const std::string text = "\xef\xbb\xbf# é\r\na = ['é', true]\n";
  const Node root = parse_toml("f", text);
  const Span span = root["a"].item(1).span;
  EXPECT_EQ(text.substr(span.begin, span.end - span.begin), "true");
}

TEST(TomlTree, RefusesAKeyOfVeryManyPartsButNotDotsElsewhere) {
  const std::string parts = replace_all(std::string(100'000, '.'), ".", "a.");
  for (const std::string& text : {concat(parts, "a = 1"), concat("[", parts, "a]"),
                                  concat(R"(b = {c = """d"""", )", parts, "a = 1}")}) {
    EXPECT_THROW(parse_toml("f", text), Error);
  }
  const std::string dots(40, '.');
  const Node root = parse_toml("f", concat("# it's", dots, "\na = \"\\\"", dots, "\"\nb = \"\"\"\n\"", dots,
                                           "\"\"\"\nc = [", replace_all(dots, ".", "1.5,"), "]"));
  EXPECT_EQ(root["c"].children.size(), 40);
}

}  // namespace
}  // namespace ambit::settings
