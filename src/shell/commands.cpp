#include "shell/parser.hpp"

// Lists, pipelines, functions and coprocesses.

namespace ambit::shell {
namespace {

Span span_of(std::span<const Command> commands) {
  return {commands.front().span.begin, commands.back().span.end};
}

}  // namespace

const Command* Parser::sequence(std::span<const Command> commands) {
  if (commands.empty()) return nullptr;
  if (commands.size() == 1) return commands.data();
  return arena_.keep(Command{span_of(commands), Sequence{commands}});
}

/// Reads a command, and returns whether a `;` or `&` follows it.
bool Parser::list_item(List<Command>& commands) {
  const Command item = and_or();
  if (skip_blanks() == '&' && in().peek_second() != '>') {
    in().take();
    commands.add({{item.span.begin, in().origin(in().position())}, Background{arena_.keep(item)}});
    return true;
  }
  commands.add(item);
  return accept_semicolon();
}

const Command* Parser::optional_list() {
  List<Command> commands(arena_);
  for (skip_newlines(); !at_list_end(); skip_newlines()) {
    if (!list_item(commands) && skip_blanks() != '\n') break;
  }
  return sequence(commands.items());
}

const Command* Parser::list() {
  const Command* body = optional_list();
  if (!body) fail_unexpected("a command");
  return body;
}

Command Parser::and_or() {
  List<Command> commands(arena_);
  List<bool> needs_success(arena_);
  while (true) {
    const Command last = pipeline();
    skip_blanks();
    const bool is_and = in().accept("&&");
    const bool more = is_and || in().accept("||");
    if (!more && commands.empty()) return last;
    commands.add(last);
    if (!more) return {span_of(commands.items()), AndOr{commands.items(), needs_success.items()}};
    needs_success.add(is_and);
    skip_newlines();
  }
}

Command Parser::pipeline() {
  skip_blanks();
  const size_t begin = in().position();
  bool negated = false;
  while (true) {
    if (accept_keyword("!")) {
      negated = !negated;
    } else if (accept_keyword("time")) {
      accept_keyword("-p");
      accept_keyword("--");
    } else {
      break;
    }
  }
  const bool prefixed = in().position() != begin;
  if (const char next = in().peek(); prefixed && (next == '\0' || next == '\n' || next == ';')) {
    if (next == ';' && (in().peek_second() == ';' || in().peek_second() == '&')) fail_unexpected();
    return {in().span_from(begin), Pipeline{{}, negated}};
  }

  List<Command> commands(arena_);
  while (true) {
    const Command last = command();
    const bool more = skip_blanks() == '|' && in().peek_second() != '|';
    if (!more && !prefixed && commands.empty()) return last;
    commands.add(last);
    if (!more) return {{in().origin(begin), last.span.end}, Pipeline{commands.items(), negated}};
    in().take();
    in().accept('&');
    skip_newlines();
  }
}

Command Parser::command() {
  if (at_list_end() || at_keyword("!")) fail_unexpected();
  if (std::optional<Command> compound = compound_command()) return *compound;
  if (at_keyword("function")) return keyword_function();
  if (at_keyword("coproc")) return coprocess();
  return simple_command();
}

Command Parser::coprocess() {
  const size_t begin = in().position();
  accept_keyword("coproc");
  if (at_list_end() || at_prefix_keyword()) fail_unexpected();
  const std::optional<Command> compound = compound_command();
  const Command* body = arena_.keep(compound ? *compound : simple_command(true));
  return {{in().origin(begin), body->span.end}, Background{body}};
}

Command Parser::keyword_function() {
  const size_t begin = in().position();
  accept_keyword("function");
  skip_blanks();
  const size_t name_begin = in().position();
  const std::string_view name = name_of(word(), name_begin);
  // A parenthesis starts either `()` or the body.
  skip_blanks();
  const Cursor before = in();
  if (!(in().accept('(') && skip_blanks() == ')' && in().accept(')'))) in() = before;
  return function(begin, name);
}

Command Parser::function(size_t begin, std::string_view name) {
  skip_newlines();
  const std::optional<Command> body = compound_command();
  if (!body) {
    fail_unexpected("the function's body");
    return {};
  }
  return {{in().origin(begin), body->span.end}, Function{name, arena_.keep(*body)}};
}

}  // namespace ambit::shell
