#include "base/text.hpp"
#include "shell/parser.hpp"

// Words and their quoting.

namespace ambit::shell {
namespace {

using Quotes = Context::Quotes;

constexpr Context kDoubleQuotes{.close = '"', .quoted = true, .quotes = Quotes::ordinary};
constexpr Context kPatternGroup{.open = '(', .close = ')', .processes = true};

/// The characters that mean something in at least one context.
constexpr std::array<bool, 256> kSpecial = [] {
  std::array<bool, 256> special{true};
  for (const char c : std::string_view(" \t\n;&|<>()[]}/'\"\\$`"))
    special.at(static_cast<unsigned char>(c)) = true;
  return special;
}();

/// The size of the run of literal characters that starts with the first, whatever that is.
size_t run_size(std::string_view text) {
  size_t size = 1;
  while (size < text.size() && !kSpecial[static_cast<unsigned char>(text[size])]) ++size;
  return size;
}

bool has_expansion(std::string_view text) {
  return contains(text, '$') || contains(text, '`');
}

}  // namespace

/// Reads a word where the grammar needs one.
Word Parser::word(const Context& context) {
  const bool starts = at_word() || (context.regex && (in().peek() == '(' || in().peek() == '|'));
  if (!starts || descriptor_end() != in().position()) fail_unexpected();
  return text(context);
}

Word Parser::text(const Context& context) {
  Parts parts(arena_);
  return finish_word(parts, in().position(), context);
}

Word Parser::finish_word(Parts& parts, size_t begin, const Context& context) {
  read(parts, context);
  return {in().span_from(begin), parts.items()};
}

/// Reads up to the character that ends the context.
void Parser::read(Parts& parts, const Context& context) {
  size_t depth = 0;
  char previous = 0;  // The last character, unless it was escaped.
  for (char c = in().peek(); c != '\0' && c != context.stop; c = in().peek()) {
    if (c == context.close && depth == 0) return;
    if (context.word && c == '(' && (context.regex || contains("?*+@!", previous))) {
      bracketed(parts, kPatternGroup);
    } else if (!read_special(parts, context)) {
      if (context.word && is_metacharacter(c) && !(context.regex && c == '|')) return;
      if (c == context.open) ++depth;
      if (c == context.close) --depth;
      take_literal(parts, run_size(in().raw_rest()), context.quoted);
    }
    previous = c == '\\' ? '\0' : in().raw_at(in().position() - 1);
  }
}

/// Reads an escape, a quotation or an expansion, if one starts here.
bool Parser::read_special(Parts& parts, const Context& context) {
  const size_t begin = in().position();
  switch (const char c = in().peek()) {
    case '\\': backslash(parts, context); return true;
    case '$': dollar(parts, context); return true;
    case '`': parts.add(backticks(context)); return true;
    case '\'':
      if (context.quotes == Quotes::ordinary) return false;
      single_quotes(parts, context);
      return true;
    case '"':
      if (context.quotes == Quotes::ordinary) return false;
      double_quotes(parts);
      return true;
    case '<':
    case '>':
      if (!context.processes || in().peek_second() != '(') return false;
      in().take();
      parts.add(substitution(c == '<' ? Part::Kind::input_process : Part::Kind::output_process, begin));
      return true;
    default: return false;
  }
}

/// Adds `text`, which was spelled from `begin` to here, and joins it to a literal that it touches.
void Parser::add_literal(Parts& parts, std::string_view text, size_t begin, bool quoted) {
  const Span span = in().span_from(begin);
  if (!parts.empty()) {
    Part& last = parts.back();
    if (last.kind == Part::Kind::literal && last.quoted == quoted && last.text.end() == text.begin()) {
      last.text = {last.text.data(), last.text.size() + text.size()};
      last.span.end = span.end;
      return;
    }
  }
  parts.add({.quoted = quoted, .span = span, .text = text});
}

void Parser::take_literal(Parts& parts, size_t size, bool quoted) {
  const size_t begin = in().position();
  in().skip_raw(size);
  add_literal(parts, in().raw(begin, in().position()), begin, quoted);
}

/// Reads brackets that stay in the word, and what they enclose.
void Parser::bracketed(Parts& parts, const Context& context) {
  const size_t begin = in().position();
  take_literal(parts, 1, false);
  read(parts, context);
  if (in().peek() == context.close) {
    take_literal(parts, 1, false);
  } else {
    close(context.close, begin);
  }
}

void Parser::backslash(Parts& parts, const Context& context) {
  const size_t begin = in().position();
  const char next = in().raw_at(begin + 1);
  const bool escapes = !context.quoted || contains("$`\\", next) || (next == '"' && context.close != '\0') ||
                       (next == '}' && context.close == '}');
  if (next == '\0' || !escapes) {
    take_literal(parts, 2, true);
    return;
  }
  in().skip_raw(2);
  add_literal(parts, in().raw(begin + 1, begin + 2), begin, true);
}

void Parser::single_quotes(Parts& parts, const Context& context) {
  const size_t begin = in().position();
  in().skip_raw(1);
  const std::string_view inside = in().raw_rest().substr(0, in().raw_rest().find('\''));
  const size_t end = begin + 1 + inside.size();
  in().move_to(end);
  close('\'', begin);
  if (error_) return;

  if (context.quotes == Quotes::porous && has_expansion(inside)) {
    expand_later(parts, in().slice(begin, end + 1));
  } else {
    add_literal(parts, context.quoted ? in().raw(begin, end + 1) : inside, begin, true);
  }
}

void Parser::double_quotes(Parts& parts) {
  const size_t begin = in().position();
  in().take();
  if (in().accept('"')) {
    add_literal(parts, in().raw(begin, begin), begin, true);
    return;
  }
  read(parts, kDoubleQuotes);
  close('"', begin);
}

/// `$'…'`, with the cursor at the quote.
void Parser::escape_quotes(Parts& parts, size_t begin, const Context& context) {
  in().take();
  std::string_view inside = in().raw_rest().substr(0, escaped_size(in().raw_rest(), '\''));
  in().skip_raw(inside.size());
  close('\'', begin);
  if (contains(inside, '\\')) inside = arena_.keep_text(decode_escapes(inside));
  if (context.quotes == Quotes::porous && has_expansion(inside)) {
    // Bash expands the decoded text, which has no place in the source.
    parts.add({.kind = Part::Kind::unparsed, .quoted = true, .span = in().span_from(begin), .text = inside});
  } else {
    add_literal(parts, inside, begin, true);
  }
}

/// Reads text in which only `$`, backticks and backslashes are special, and whose errors show only when it
/// runs.
void Parser::expand_later(Parts& parts, Cursor text) {
  Cursor rest = text;
  const bool parsed = deferred(text, [&] {
    while (in().peek() != '\0') {
      rest = in();
      const size_t sound = parts.size();
      if (!read_special(parts, kHereDocument)) take_literal(parts, run_size(in().raw_rest()), true);
      if (error_) parts.truncate(sound);
    }
    read_here_documents();
  });
  if (parsed) return;
  parts.add({.kind = Part::Kind::unparsed,
             .quoted = true,
             .span = rest.span(rest.position(), rest.size()),
             .text = rest.raw_rest()});
}

}  // namespace ambit::shell
