#include <algorithm>

#include "shell/parser.hpp"

namespace ambit::shell {
namespace {

constexpr std::array<std::string_view, 8> kOpeners{"{",     "[[",    "if",   "for",
                                                   "while", "until", "case", "select"};

/// The semicolons that separate the expressions of `for ((…))`.
size_t count_semicolons(const Word& header) {
  size_t count = 0;
  for (const Part& part : header.parts) {
    if (part.kind == Part::Kind::literal) count += static_cast<size_t>(std::ranges::count(part.text, ';'));
  }
  return count;
}

}  // namespace

/// Reads a compound command and its redirections, if one starts here.
std::optional<Command> Parser::compound_command() {
  const char first = skip_blanks();
  const auto starts_here = [&](std::string_view opener) {
    return opener.front() == first && at_keyword(opener);
  };
  if (first != '(' && std::ranges::none_of(kOpeners, starts_here)) return std::nullopt;

  const Level level(*this);
  const size_t begin = in().position();
  Command command;
  compound_body(command);
  List<Redirection> redirections(arena_);
  do {
    command.span = in().span_from(begin);
  } while (redirection(redirections));
  // A keyword may follow a compound command directly, but is only a word after a redirection.
  if (!redirections.empty() && at_word()) fail_unexpected();
  command.redirections = settle(redirections);
  return command;
}

void Parser::compound_body(Command& command) {
  if (in().peek() == '(') {
    parenthesised(command);
  } else if (accept_keyword("{")) {
    command.node = Group{list_until("}")};
  } else if (accept_keyword("[[")) {
    List<Word> words(arena_);
    condition(words);
    expect_keyword("]]");
    command.node = Conditional{words.items()};
  } else if (accept_keyword("if")) {
    command.node = if_clause();
  } else if (accept_keyword("case")) {
    command.node = case_clause();
  } else if (accept_keyword("select")) {
    command.node = for_clause(true);
  } else if (accept_keyword("for")) {
    if (skip_blanks() == '(') {
      command.node = arithmetic_for();
    } else {
      command.node = for_clause(false);
    }
  } else if (const bool until = accept_keyword("until"); until || accept_keyword("while")) {
    command.node = While{list_until("do"), list_until("done"), until};
  }
}

/// `((` is arithmetic if it ends with `))`, and otherwise two subshells.
void Parser::parenthesised(Command& command) {
  const size_t begin = in().position();
  if (in().accept("((")) {
    const size_t pending = frame_.pending.size();
    const Word expression = text(kArithmetic);
    close(')', begin);
    if (in().accept(')')) {
      command.node = Arithmetic{expression};
      return;
    }
    if (error_ || !may_reread(in().position() - begin)) return;
    frame_.pending.resize(pending);
    in().move_to(begin);
  }
  in().take();
  command.node = Subshell{list()};
  skip_blanks();
  close(')', begin);
}

const Command* Parser::list_until(std::string_view keyword) {
  const Command* body = list();
  expect_keyword(keyword);
  return body;
}

If Parser::if_clause() {
  List<If::Branch> branches(arena_);
  do {
    branches.add({list_until("then"), list()});
  } while (accept_keyword("elif"));
  if (accept_keyword("else")) branches.add({nullptr, list()});
  expect_keyword("fi");
  return {branches.items()};
}

const Command* Parser::loop_body() {
  skip_newlines();
  if (accept_keyword("{")) return list_until("}");
  expect_keyword("do");
  return list_until("done");
}

For Parser::for_clause(bool select) {
  skip_blanks();
  const size_t begin = in().position();
  For loop{.variable = name_of(word(), begin), .has_words = false, .select = select, .body = nullptr};
  if (!accept_semicolon()) {
    if (at_keyword("{")) fail_unexpected("`do`");
    skip_newlines();
    loop.has_words = accept_keyword("in");
  }
  if (loop.has_words) {
    List<Word> words(arena_);
    while (at_word()) words.add(word());
    if (!accept_semicolon() && !accept_newline()) fail_unexpected("`; do`");
    loop.words = words.items();
  }
  loop.body = loop_body();
  return loop;
}

ArithmeticFor Parser::arithmetic_for() {
  const size_t begin = in().position();
  if (!in().accept("((")) fail_unexpected();
  const Word header = text(kArithmetic);
  close(')', begin);
  close(')', begin);
  if (count_semicolons(header) != 2) fail(header.span, "`for ((…))` needs three expressions");
  accept_semicolon();
  return {header, loop_body()};
}

Case Parser::case_clause() {
  const Word subject = word();
  skip_newlines();
  expect_keyword("in");
  List<Case::Item> items(arena_);
  for (skip_newlines(); !at_keyword("esac"); skip_newlines()) {
    items.add(case_item());
    skip_blanks();
    items.back().falls_through = in().accept(";;&") || in().accept(";&");
    if (!items.back().falls_through && !in().accept(";;")) break;
  }
  expect_keyword("esac");
  return {subject, items.items()};
}

Case::Item Parser::case_item() {
  const size_t begin = in().position();
  in().accept('(');
  List<Word> patterns(arena_);
  do {
    patterns.add(word());
  } while (skip_blanks() == '|' && in().accept('|'));
  close(')', begin);
  return {patterns.items(), optional_list()};
}

}  // namespace ambit::shell
