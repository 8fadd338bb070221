#include <gtest/gtest.h>

#include <random>

#include "base/holes.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "effects/sample.hpp"
#include "machine/real_machine.hpp"
#include "support/temp_folder.hpp"

// Compares our expansion of words with what bash passes to printf. The words here only ever reach printf.

namespace ambit::testing {
namespace {

constexpr std::string_view kPrelude =
    "HOME=/home/dev; a='x  y'; e=; f=dir/name.tar.gz; g='*.txt'; list=(one 'two 2' ''); set -- p 'q r'; "
    "unset u; ";

// clang-format off
constexpr std::string_view kPieces[] = {
    "w", "-", "/", "'s t'", "\"\"", "''", "\\ ", "\\*", "\\$a", "$'\\x41\\t'", "\"\\\"\\a\"", "$a", "\"$a\"", "$e", "\"$e\"",
    "${u}", "$g", "\"$g\"", "$1", "$2", "$#", "$@", "\"$@\"", "$*", "\"$*\"", "\"${@:2}\"", "${list[1]}", "${list[-1]}",
    "${list[@]}", "\"${list[@]}\"", "\"${list[*]}\"", "${#f}", "${u:-d e}", "\"${u-'d'}\"", "${e:+z}", "${a:+\"$a\"}",
    "${f#*/}", "${f##*.}", "${f%.*}", "${f%%.*}", "${f/a/A}", "${f//a}", "${f/#dir/x}", "${f:4:3}", "${f: -2}", "${f^^}",
    "{b,c}", "{1..3}", "{08..10}", "{a,{b,c}d}", "{z}", "*.txt", "?.md", "[ab].txt", "sub/*", "none*",
    "$(echo $a)", "\"$(printf '%s\\n' \"$a\")\"", "`echo k`", "$(basename $f .gz)", "$(dirname $f)"};
// clang-format on

class Expansion : public ::testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"a.txt", "b.txt", "c.md", ".hidden.txt", "sub/d e"}) folder_.write(name, "");
  }

  void expect_agreement(const std::string& words) {
    const std::string line = concat(kPrelude, "printf '<%s>' first ", words);
    const effects::Call call{.text = line, .cwd = folder_.path()};
    const effects::Analysis analysis =
        effects::analyse(call, effects::locate(machine_, sample_environment(), call.cwd));
    std::string ours;
    for (const std::string& word : std::span(analysis.steps.back().words).subspan(2))
      ours += concat("<", word, ">");

    const std::string script = concat("cd ", shell_quote(folder_.path()), " || exit; ", line);
    const Finished bash =
        run_process({"env", "-i", "LC_ALL=C", "PATH=/usr/bin:/bin", "bash", "-c", script}, "", 60'000);
    EXPECT_EQ(show_holes(ours), bash.output) << words;
  }

  TempFolder folder_;
  machine::RealMachine machine_;
};

TEST_F(Expansion, AgreesOnEachKindOfWord) {
  for (const std::string_view piece : kPieces) expect_agreement(std::string(piece));
  expect_agreement("~ ~/x a~ '~' x=~/y \\~ ~\"/x\" ~+/x");
}

TEST_F(Expansion, AgreesOnGeneratedWords) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    // Bash expands braces before it reads a name, so a name must not run into the next piece.
    std::string word = "./";
    for (unsigned pieces = 2 + random() % 2; pieces > 0; --pieces)
      word += concat(kPieces[random() % std::size(kPieces)], "${e}");
    expect_agreement(word);
  }
}

}  // namespace
}  // namespace ambit::testing
