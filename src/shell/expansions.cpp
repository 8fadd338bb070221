#include "base/text.hpp"
#include "shell/parser.hpp"

// Everything that starts with `$` or a backtick.

namespace ambit::shell {
namespace {

using Quotes = Context::Quotes;

constexpr Context kOldArithmetic{.open = '[', .close = ']', .quoted = true, .quotes = Quotes::porous};
constexpr Context kOperand{.close = '}', .processes = true};
constexpr Context kQuotedOperand{.close = '}', .quoted = true, .processes = true, .quotes = Quotes::porous};

/// Longer spellings come before their prefixes.
constexpr std::array<std::string_view, 23> kOperations{":-", ":=", ":?", ":+", "##", "%%", "//", "/#",
                                                       "/%", "^^", ",,", "-",  "=",  "?",  "+",  "#",
                                                       "%",  "/",  "^",  ",",  ":",  "@",  "*"};

bool is_special_parameter(char c) {
  return contains("@*#?-$!", c);
}

bool is_balanced(std::string_view text) {
  int depth = 0;
  for (const char c : text) {
    if (c == '(') ++depth;
    if (c == ')' && --depth < 0) break;
  }
  return depth == 0;
}

}  // namespace

void Parser::dollar(Parts& parts, const Context& context) {
  const size_t begin = in().position();
  in().take();
  const char next = in().peek();
  const bool has_quotes = context.quotes != Quotes::ordinary;
  Part part{.kind = Part::Kind::parameter};
  if (next == '(') {
    part = substitution(Part::Kind::command, begin);
  } else if (next == '[') {
    const Level level(*this);
    in().take();
    part = arithmetic_part(text(kOldArithmetic));
    close(']', begin);
  } else if (next == '{') {
    part.parameter = arena_.keep(braced_parameter(begin, context.quoted || context.quotes == Quotes::porous));
  } else if (is_digit(next) || is_special_parameter(next)) {
    in().take();
    part.parameter = arena_.keep(Parameter{.name = in().raw(in().position() - 1, in().position())});
  } else if (is_name_char(next)) {
    part.parameter = arena_.keep(Parameter{.name = take_while(is_name_char)});
  } else {
    if (has_quotes && next == '\'') {
      escape_quotes(parts, begin, context);
    } else if (!has_quotes || next != '"') {  // `$"…"` is `"…"`, translated.
      add_literal(parts, in().raw(begin, begin + 1), begin, context.quoted);
    }
    return;
  }
  // Inside `((…))` and `@(…)` bash only counts parentheses, so one in `${…}` may end them early.
  if (const std::string_view spelling = in().raw(begin, in().position());
      context.open == '(' && (next == '{' || next == '[') && !is_balanced(spelling)) {
    parts.add({.kind = Part::Kind::unparsed, .span = in().span_from(begin), .text = spelling});
  }
  part.quoted = context.quoted;
  part.span = in().span_from(begin);
  parts.add(part);
}

/// `$(…)`, `<(…)` or `>(…)`, with the cursor at the parenthesis.
Part Parser::substitution(Part::Kind kind, size_t begin) {
  if (in().peek_second() == '(') return doubled_parenthesis(kind, begin);
  const Level level(*this);
  in().take();
  // A newline in here does not start the here-documents of the line around it.
  std::vector<HereDocument> outer = std::exchange(frame_.pending, {});
  const bool was_in_substitution = std::exchange(frame_.in_substitution, true);
  const Command* body = optional_list();
  skip_blanks();
  close(')', begin);
  frame_.in_substitution = was_in_substitution;
  // Bash reads the bodies still owed here before those of the line around it, which we do not follow.
  if (!outer.empty() && !frame_.pending.empty()) {
    fail(in().span_from(begin), "a here-document in this substitution has no body");
  }
  if (!outer.empty()) frame_.pending = std::move(outer);
  return {.kind = kind, .span = in().span_from(begin), .body = body};
}

/// `$((` is arithmetic if it ends with `))`. Otherwise bash only matches the parentheses, and parses later.
Part Parser::doubled_parenthesis(Part::Kind kind, size_t begin) {
  const Level level(*this);
  in().take();
  const size_t inside = in().position();
  const size_t pending = frame_.pending.size();
  in().take();
  const Word expression = text(kArithmetic);
  close(')', begin);
  if (kind == Part::Kind::command && in().accept(')')) return arithmetic_part(expression);

  text(kArithmetic);
  const size_t end = in().position();
  close(')', begin);
  frame_.pending.resize(pending);
  Part part = script_later(kind, in().slice(inside, end));
  part.span = in().span_from(begin);
  return part;
}

Part Parser::arithmetic_part(const Word& expression) {
  return {.kind = Part::Kind::arithmetic, .words = {arena_.keep(expression), 1}};
}

Part Parser::backticks(const Context& context) {
  const Level level(*this);
  const size_t begin = in().position();
  in().skip_raw(1);
  const size_t inside = in().position();
  const size_t end = inside + escaped_size(in().raw_rest(), '`');
  std::vector<Span> dropped;
  for (auto i = static_cast<uint32_t>(inside); i + 1 < end; ++i) {
    if (in().raw_at(i) != '\\') continue;
    const char next = in().raw_at(i + 1);
    if (next == '\n') dropped.push_back({i, i + 2});
    if (contains("$`\\", next) || (next == '"' && context.close == '"')) dropped.push_back({i, i + 1});
    ++i;
  }
  in().move_to(end);
  close('`', begin);
  Part part = script_later(Part::Kind::command, without(inside, end, dropped));
  part.quoted = context.quoted;
  part.span = in().span_from(begin);
  return part;
}

Part Parser::script_later(Part::Kind kind, Cursor text) {
  const Command* body = nullptr;
  if (deferred(text, [&] { body = script(); })) return {.kind = kind, .body = body};
  return {.kind = Part::Kind::unparsed, .text = text.raw_rest(), .body = body};
}

/// `${…}`, with the cursor at the brace.
Parameter Parser::braced_parameter(size_t begin, bool quoted) {
  const Level level(*this);
  in().take();
  Parameter parameter;
  // `${#}` and `${#:-0}` are about `$#`, but `${#-}` is the length of `$-`.
  if (const char first = in().peek(); first == '#' || first == '!') {
    Cursor ahead = in();
    ahead.take();
    const char second = ahead.take();
    const bool names = is_name_char(second) || (is_special_parameter(second) && ahead.peek() == '}') ||
                       (first == '!' && contains("#?@*", second));
    if (names) parameter.prefix = in().take();
  }
  parameter.name = parameter_name();
  if (!parameter.name.empty() && in().accept('[')) {
    Context context = kSubscript;
    context.stop = '}';
    parameter.subscript = arena_.keep(text(context));
    if (!in().accept(']')) parameter.name = {};
  }
  if (in().peek() != '}') parameter_operation(parameter, quoted);
  close('}', begin);
  return parameter;
}

std::string_view Parser::parameter_name() {
  const char first = in().peek();
  if (is_digit(first)) return take_while(is_digit);
  if (!is_special_parameter(first)) return take_while(is_name_char);
  if (first == '$' && contains("({['\"$", in().peek_second())) return {};
  in().take();
  return in().raw(in().position() - 1, in().position());
}

void Parser::parameter_operation(Parameter& parameter, bool quoted) {
  const auto* found = std::ranges::find_if(kOperations, [&](std::string_view op) { return in().accept(op); });
  if (found == kOperations.end()) {
    parameter.name = {};
    parameter.operand = arena_.keep(text(kQuotedOperand));
    return;
  }
  parameter.operation = *found;
  const char kind = found->front();
  // In a pattern quotes keep their meaning, even if the whole expansion is in double quotes.
  const bool is_pattern = contains("#%/^,", kind);
  Context context = *found == ":" || (quoted && !is_pattern) ? kQuotedOperand : kOperand;
  Parts parts(arena_);
  const size_t begin = in().position();
  if (kind == '/') context.stop = '/';
  if (*found == "//" && in().peek() == '/') take_literal(parts, 1, false);
  parameter.operand = arena_.keep(finish_word(parts, begin, context));
  if (kind == '/' && in().accept('/')) parameter.replacement = arena_.keep(text(kOperand));
}

}  // namespace ambit::shell
