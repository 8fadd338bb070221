#include <gtest/gtest.h>

#include <cstdio>
#include <random>

#include "base/files.hpp"
#include "base/text.hpp"
#include "languages/actions.hpp"

namespace ambit::languages {
namespace {

/// With `--sandbox`, GNU sed refuses a script that names a file or a command. With no input it runs nothing.
std::string complaint_of_sed(std::string_view script) {
  const std::string command =
      concat("LC_ALL=C sed --sandbox -n -e ", shell_quote(script), " </dev/null 2>&1");
  FILE* pipe = ::popen(command.c_str(), "r");
  std::string complaint = read_all(::fileno(pipe), kMebibyte, "sed's output");
  ::pclose(pipe);
  return complaint;
}

std::string random_script(std::mt19937& random) {
  constexpr std::string_view kPieces[] = {
      ";",      ";",    "\n",     "\n", " ",   "\\",  "\\\n", "/",     "[",     "]",      "{",
      "}",      "#",    "!",      "1",  "$",   ",2",  "/a/",  "/[/]/", "\\,a,", "s/a/b/", "s/a/",
      "s|[|]|", "s[a[", "y/a/b/", "p",  "g",   "I",   "a x",  "i\\",   "c",     ":x",     "bx",
      "b",      "q",    "l",      "v",  "w x", "r x", "W",    "e",     "[[:",   ":]]"};
  std::string script;
  for (auto left = 1 + random() % 7; left > 0; --left) script += kPieces[random() % std::size(kPieces)];
  return script;
}

TEST(Sed, AgreesWithTheSandboxOfGnuSed) {
  if (!complaint_of_sed("p").empty()) GTEST_SKIP() << "this sed has no --sandbox";
  std::mt19937 random(1);
  for (int left = 1000; left > 0; --left) {
    const std::string script = random_script(random);
    const std::string complaint = complaint_of_sed(script);
    const bool reaches_out = contains(complaint, "disabled in sandbox mode");
    if (!reaches_out && !complaint.empty()) continue;
    EXPECT_EQ(!analyse_sed(script).empty(), reaches_out) << "«" << script << "» " << complaint;
  }
}

}  // namespace
}  // namespace ambit::languages
