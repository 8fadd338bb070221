#include "base/text.hpp"
#include "shell/parser.hpp"

namespace ambit::shell {
namespace {

/// After these, bash reads `a=(x y)` as one argument.
bool takes_arrays(std::string_view program) {
  return is_one_of(program, {"alias", "declare", "eval", "export", "let", "local", "readonly", "typeset"});
}

/// Whether the text is `name=`, `name+=` or `name[…]=`.
bool is_assignment_start(std::string_view text) {
  if (!text.ends_with('=')) return false;
  text.remove_suffix(text.ends_with("+=") ? 2 : 1);
  return is_identifier(text.ends_with(']') ? text.substr(0, text.find('[')) : text);
}

}  // namespace

Command Parser::simple_command(bool after_coproc) {
  const size_t begin = in().position();
  List<Assignment> assignments(arena_);
  List<Word> words(arena_);
  List<Redirection> redirections(arena_);
  size_t end = begin;
  // A redirection after the first word or assignment ends bash's special reading of `a[x y]` and `a=(x y)`.
  bool in_command_position = true;
  bool declares = false;

  for (;; end = in().position()) {
    if (redirection(redirections)) {
      in_command_position = in_command_position && assignments.empty();
      declares = false;
      continue;
    }
    if (!at_word()) break;
    if (!words.empty()) {
      const bool may_start_command = after_coproc && words.size() == 1 && redirections.empty();
      words.add(declares ? declaration_argument() : may_start_command ? subscripted_word() : word());
      continue;
    }
    const size_t word_begin = in().position();
    Parts parts(arena_);
    if (const std::optional<Assignment> assigned = assignment(parts, in_command_position)) {
      assignments.add(*assigned);
      continue;
    }
    words.add(finish_word(parts, word_begin));
    const std::string_view name = name_of(words.back(), word_begin);
    declares = in_command_position && takes_arrays(name);
    if (word_begin != begin) continue;

    const size_t word_end = in().position();
    if (after_coproc) {
      if (const std::optional<Command> named = compound_command()) return *named;
      if (at_list_end() || at_prefix_keyword()) {
        end = word_end;
        break;
      }
    } else if (skip_blanks() == '(') {
      in().take();
      skip_blanks();
      close(')', word_end);
      return function(begin, name);
    }
    if (!error_) in().move_to(word_end);
  }
  if (end == begin) fail_unexpected();
  return {in().span(begin, end), Simple{assignments.items(), words.items()}, settle(redirections)};
}

/// Reads an assignment. If the word turns out to be none, what was read of it is left in `parts`.
std::optional<Assignment> Parser::assignment(Parts& parts, bool in_command_position) {
  const size_t begin = in().position();
  if (is_digit(in().peek()) || !is_name_char(in().peek())) return std::nullopt;
  Assignment result{.name = take_while(is_name_char)};
  add_literal(parts, result.name, begin, false);

  Word subscript;
  const bool has_subscript = in().peek() == '[';
  if (has_subscript) {
    Context context = kSubscript;
    context.word = !in_command_position;
    const size_t bracket = in().position();
    take_literal(parts, 1, false);
    subscript = text(context);
    for (const Part& part : subscript.parts) parts.add(part);
    if (in().peek() != ']') {
      if (in_command_position) close(']', bracket);
      return std::nullopt;
    }
    take_literal(parts, 1, false);
  }
  result.append = in().accept("+=");
  if (!result.append && !in().accept('=')) return std::nullopt;

  if (has_subscript) result.subscript = arena_.keep(subscript);
  Parts value(arena_);
  const size_t value_begin = in().position();
  if (in_command_position && in().peek() == '(') array(value);
  result.value = finish_word(value, value_begin);
  result.span = in().span_from(begin);
  return result;
}

Word Parser::declaration_argument() {
  const size_t begin = in().position();
  Parts parts(arena_);
  const Word start = finish_word(parts, begin);
  if (in().peek() != '(' || !is_assignment_start(name_of(start, begin))) return start;
  array(parts);
  return finish_word(parts, begin);
}

/// A word in which `name[…]` may hold spaces.
Word Parser::subscripted_word() {
  const size_t begin = in().position();
  Parts parts(arena_);
  if (is_name_char(in().peek()) && !is_digit(in().peek())) {
    add_literal(parts, take_while(is_name_char), begin, false);
    if (in().peek() == '[') bracketed(parts, kSubscript);
  }
  return finish_word(parts, begin);
}

void Parser::array(Parts& parts) {
  const size_t begin = in().position();
  in().take();
  List<Word> words(arena_);
  for (skip_newlines(); at_word(); skip_newlines()) {
    const size_t word_begin = in().position();
    Parts element(arena_);
    if (in().peek() == '[') bracketed(element, kSubscript);
    words.add(finish_word(element, word_begin));
  }
  close(')', begin);
  parts.add({.kind = Part::Kind::array, .span = in().span_from(begin), .words = words.items()});
}

}  // namespace ambit::shell
