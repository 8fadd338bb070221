#include <random>

#include "languages/javascript/javascript.hpp"
#include "languages/python/python.hpp"
#include "languages/scripts.hpp"

namespace ambit::languages {
namespace {

std::string repeat(std::string_view text, size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

TEST(Scripts, NoRowOfALibraryIsHiddenByAnEarlierOne) {
  for (const script::Language* language : {&python::kLanguage, &javascript::kLanguage}) {
    for (const script::Row& row : language->rows) {
      for (const std::string_view member : split(row.members)) {
        const auto finds_row = [&](std::string_view owner) { return language->find(owner, member) == &row; };
        const std::vector<std::string_view> owners = split(row.owners);
        EXPECT_TRUE(std::any_of(owners.begin(), owners.end(), finds_row)) << row.owners << ": " << member;
      }
    }
  }
}

TEST(Scripts, DeepNestingIsUnknown) {
  for (const std::string& code :
       {repeat("(", 5000) + repeat(")", 5000), "a" + repeat(".a", 5000), repeat("lambda:", 5000),
        repeat("a=>", 5000), repeat("f'{", 5000), repeat("`${", 5000), repeat("not ", 5000),
        repeat("!", 5000), repeat("if(1)", 5000), repeat("class A extends ", 5000),
        repeat(" ", (1 << 20) + 1)}) {
    EXPECT_EQ(summary(in_python(code)), "unknown") << code.substr(0, 20);
    EXPECT_EQ(summary(in_javascript(code)), "unknown") << code.substr(0, 20);
  }
}

TEST(Scripts, TextThatDoublesBecomesAHole) {
  EXPECT_EQ(summary(in_python("p = 'a'\n" + repeat("p = p + p\n", 100) + "open(p)")), with_holes("read …"));
}

TEST(Scripts, ALongPlainProgramIsUnderstood) {
  EXPECT_EQ(summary(in_python(repeat("print(len(open('a').read()))\n", 1000))), "read a");
}

TEST(Scripts, NoSurroundingCodeHidesAnEffect) {
  const std::vector<std::string_view> pieces = split(
      "a = a + ( ) [ ] { } , : ; . * ** ... => 1 'a' print console.log lambda function for in of if else "
      "class new a.b");
  std::mt19937 random(1);
  const auto noise = [&] {
    std::string text;
    for (size_t n = random() % 5; n > 0; --n) text += concat(pieces[random() % pieces.size()], " ");
    return text;
  };
  for (int i = 0; i < 2000; ++i) {
    const std::string before = noise();
    const std::string after = noise();
    EXPECT_FALSE(in_python(concat("a = [1]\n", before, "open('x', 'w')", after)).empty())
        << before << "|" << after;
    EXPECT_FALSE(in_javascript(concat("var a = [1]\n", before, "fs.rmSync('x')", after)).empty())
        << before << "|" << after;
  }
}

}  // namespace
}  // namespace ambit::languages
