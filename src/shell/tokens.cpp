#include "base/text.hpp"
#include "shell/parser.hpp"

namespace ambit::shell {

/// Skips a comment too, and returns the next character.
char Parser::skip_blanks() {
  char next = in().peek();
  for (; next == ' ' || next == '\t'; next = in().peek()) in().skip_raw(1);
  if (next != '#') return next;
  in().skip_raw(std::min(in().raw_rest().find('\n'), in().size()));
  return in().peek();
}

bool Parser::accept_newline() {
  if (skip_blanks() != '\n') return false;
  in().skip_raw(1);
  read_here_documents();
  return true;
}

void Parser::skip_newlines() {
  while (accept_newline()) {
  }
}

bool Parser::at_word() {
  const char c = skip_blanks();
  return !is_metacharacter(c) || ((c == '<' || c == '>') && in().peek_second() == '(');
}

bool Parser::at_keyword(std::string_view keyword) {
  Cursor ahead = in();
  if (!ahead.accept(keyword)) return false;
  const char next = ahead.peek();
  if (next == '(') return keyword != "!";  // `!(…)` is a pattern.
  if (next == '<' || next == '>') return ahead.peek_second() != '(';
  return is_metacharacter(next);
}

bool Parser::accept_keyword(std::string_view keyword) {
  return skip_blanks() == keyword.front() && at_keyword(keyword) && in().accept(keyword);
}

void Parser::expect_keyword(std::string_view keyword) {
  if (!accept_keyword(keyword)) fail_unexpected(concat("`", keyword, "`"));
}

/// A lone `;`, not the start of `;;` or `;&`.
bool Parser::accept_semicolon() {
  return skip_blanks() == ';' && in().peek_second() != ';' && in().peek_second() != '&' && in().accept(';');
}

/// Whether what follows cannot start a command, and so belongs to an enclosing one.
bool Parser::at_list_end() {
  switch (skip_blanks()) {
    case '\0':
    case ')':
    case ';': return true;
    case '}': return at_keyword("}");
    case ']': return at_keyword("]]");
    case 'd': return at_keyword("do") || at_keyword("done");
    case 'e': return at_keyword("else") || at_keyword("elif") || at_keyword("esac");
    case 'f': return at_keyword("fi");
    case 'i': return at_keyword("in");
    case 't': return at_keyword("then");
    default: return false;
  }
}

bool Parser::at_prefix_keyword() {
  return at_keyword("!") || at_keyword("function") || at_keyword("coproc");
}

std::string_view Parser::take_while(bool (*belongs)(char)) {
  const size_t begin = in().after_continuations(in().position());
  size_t end = begin;
  while (belongs(in().peek())) {
    in().skip_raw(1);
    end = in().position();
  }
  const std::string_view text = in().raw(begin, end);
  return contains(text, '\\') ? arena_.keep_text(replace_all(text, "\\\n", "")) : text;
}

/// The spelling of the word just read, for the places where bash expands nothing.
std::string_view Parser::name_of(const Word& word, size_t begin) {
  const std::string_view text = in().raw(begin, in().position());
  if (word.parts.size() == 1 && word.parts.front().text.size() == text.size()) return text;
  return contains(text, "\\\n") && may_reread(text.size()) ? arena_.keep_text(replace_all(text, "\\\n", ""))
                                                           : text;
}

}  // namespace ambit::shell
