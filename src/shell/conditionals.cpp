#include "base/text.hpp"
#include "shell/parser.hpp"

// The inside of `[[ … ]]`.

namespace ambit::shell {
namespace {

constexpr Context kRegex{.word = true, .processes = true, .regex = true};

bool is_unary_test(std::string_view word) {
  return word.size() == 2 && word[0] == '-' && contains("abcdefghknoprstuvwxzGLNORS", word[1]);
}

bool is_binary_test(std::string_view word) {
  return is_one_of(word,
                   {"=", "==", "!=", "=~", "-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-nt", "-ot", "-ef"});
}

}  // namespace

void Parser::condition(List<Word>& words) {
  do {
    condition_term(words);
    skip_newlines();
  } while (in().accept("&&") || in().accept("||"));
}

void Parser::condition_term(List<Word>& words) {
  for (skip_newlines(); at_keyword("!"); skip_newlines()) condition_word(words);
  if (const size_t begin = in().position(); in().accept('(')) {
    const Level level(*this);
    condition(words);
    close(')', begin);
    return;
  }
  if (is_unary_test(condition_word(words))) {
    condition_word(words);
    return;
  }
  const char next = skip_blanks();
  if (next == '&' || next == '|' || next == ')' || at_keyword("]]")) return;
  if (!at_word() && (in().accept('<') || in().accept('>'))) {
    condition_word(words);
    return;
  }
  const std::string_view test = condition_word(words);
  if (!is_binary_test(test)) fail(words.back().span, "expected an operator of `[[ … ]]`");
  condition_word(words, test == "=~" ? kRegex : kWord);
}

std::string_view Parser::condition_word(List<Word>& words, const Context& context) {
  skip_blanks();
  if (at_keyword("]]")) fail_unexpected();
  const size_t begin = in().position();
  words.add(word(context));
  return name_of(words.back(), begin);
}

}  // namespace ambit::shell
