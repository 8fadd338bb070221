#include <charconv>

#include "base/text.hpp"
#include "shell/parser.hpp"

namespace ambit::shell {
namespace {

using Kind = Redirection::Kind;

struct Operator {
  std::string_view text;
  Kind kind;
};

/// Longer spellings come before their prefixes.
constexpr std::array<Operator, 12> kOperators{{
    {">&", Kind::duplicate_output},
    {">>", Kind::append},
    {">|", Kind::output},
    {">", Kind::output},
    {"<<<", Kind::here_string},
    {"<<-", Kind::here_document},
    {"<<", Kind::here_document},
    {"<&", Kind::duplicate_input},
    {"<>", Kind::read_write},
    {"<", Kind::input},
    {"&>>", Kind::both_append},
    {"&>", Kind::both_output},
}};

std::optional<int> to_descriptor(std::string_view digits) {
  int number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  return error == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

/// A here-document's delimiter loses its quotes, and nothing in it is expanded.
std::string remove_quotes(std::string_view word) {
  std::string text;
  bool in_double_quotes = false;
  for (size_t i = 0; i < word.size(); ++i) {
    const std::string_view rest = word.substr(i);
    if (rest.size() > 1 && rest[0] == '\\' && (!in_double_quotes || contains("$`\"\\\n", rest[1]))) {
      if (word[++i] != '\n') text += word[i];
    } else if (rest[0] == '"') {
      in_double_quotes = !in_double_quotes;
    } else if (!in_double_quotes && rest[0] == '\'') {
      const std::string_view inside = rest.substr(1, rest.find('\'', 1) - 1);
      text += inside;
      i += inside.size() + 1;
    } else if (!in_double_quotes && rest.starts_with("$'")) {
      const size_t size = escaped_size(rest.substr(2), '\'');
      text += decode_escapes(rest.substr(2, size));
      i += size + 2;
    } else if (in_double_quotes || !rest.starts_with("$\"")) {
      text += rest[0];
    }
  }
  return text;
}

/// The size of the first line, without its newline. If `joins`, a continuation does not end it.
size_t line_size(std::string_view text, bool joins) {
  return joins ? escaped_size(text, '\n') : std::min(text.find('\n'), text.size());
}

}  // namespace

/// Where the `2` of `2>` or the `{name}` of `{name}>` ends; the current position if there is none.
size_t Parser::descriptor_end() {
  const size_t begin = in().position();
  Cursor ahead = in();
  if (ahead.accept('{')) {
    if (is_digit(ahead.peek()) || !is_name_char(ahead.peek())) return begin;
    while (is_name_char(ahead.peek())) ahead.take();
    if (!ahead.accept('}')) return begin;
  } else {
    constexpr int64_t kTooLarge = int64_t{1} << 31;
    int64_t number = 0;
    while (is_digit(ahead.peek()) && number < kTooLarge) number = number * 10 + (ahead.take() - '0');
    if (number >= kTooLarge) return begin;
  }
  const bool redirects = (ahead.peek() == '<' || ahead.peek() == '>') && ahead.peek_second() != '(';
  return redirects ? ahead.position() : begin;
}

/// Reads a redirection, if one starts here.
bool Parser::redirection(List<Redirection>& redirections) {
  const char first = skip_blanks();
  const size_t begin = in().position();
  Redirection result;
  if (first == '{' && descriptor_end() != begin) {
    in().take();
    result.variable = take_while(is_name_char);
    in().take();
  } else if (is_digit(first) && descriptor_end() != begin) {
    result.descriptor = to_descriptor(take_while(is_digit)).value_or(-1);
  } else if (!is_metacharacter(first) || at_word()) {
    return false;
  }
  const auto* found =
      std::ranges::find_if(kOperators, [&](const Operator& op) { return in().accept(op.text); });
  if (found == kOperators.end()) return false;
  result.kind = found->kind;

  const bool duplicates = result.kind == Kind::duplicate_input || result.kind == Kind::duplicate_output;
  const char next = skip_blanks();
  const size_t target_begin = in().position();
  Parts parts(arena_);
  if (duplicates && next == '-') {
    take_literal(parts, 1, false);
    result.target = {in().span_from(target_begin), parts.items()};
  } else {
    result.target = duplicates && is_digit(next) ? finish_word(parts, target_begin) : word();
  }
  if (result.kind == Kind::here_document) await_body(result.target, target_begin, found->text == "<<-");
  result.span = in().span_from(begin);
  redirections.add(result);
  return true;
}

void Parser::await_body(const Word& delimiter, size_t begin, bool strips_tabs) {
  const std::string_view spelling = in().raw(begin, in().position());
  if (!may_reread(spelling.size())) return;
  const bool quoted = std::ranges::any_of(delimiter.parts, &Part::quoted);
  frame_.pending.push_back(
      {nullptr, quoted ? remove_quotes(spelling) : replace_all(spelling, "\\\n", ""), quoted, strips_tabs});
}

/// Tells a complete command's here-documents where their bodies go.
std::span<const Redirection> Parser::settle(const List<Redirection>& redirections) {
  auto document = frame_.pending.rbegin();
  for (size_t i = redirections.size(); i-- > 0;) {
    Redirection& redirection = redirections.items()[i];
    if (redirection.kind != Kind::here_document) continue;
    document =
        std::find_if(document, frame_.pending.rend(), [](const HereDocument& d) { return !d.redirection; });
    if (document != frame_.pending.rend()) document->redirection = &redirection;
  }
  return redirections.items();
}

void Parser::read_here_documents() {
  if (frame_.pending.empty()) return;
  for (const HereDocument& document : std::exchange(frame_.pending, {})) {
    if (!document.redirection)
      fail(in().span_from(in().position()), "a here-document starts inside an array");
    if (error_) return;
    const Cursor body = here_document_text(document);
    const Span span = body.span(body.position(), body.size());
    Parts parts(arena_);
    if (!document.quoted) expand_later(parts, body);
    if (parts.empty()) parts.add({.quoted = true, .span = span, .text = body.raw_rest()});
    document.redirection->target = {span, parts.items()};
  }
}

/// Moves past a body and its delimiter, and returns the body without continuations and stripped tabs.
Cursor Parser::here_document_text(const HereDocument& document) {
  const size_t begin = in().position();
  size_t end = begin;
  std::vector<Span> dropped;
  std::string rewritten;  // A line that loses some of its text.
  for (; end < in().size(); end = in().position()) {
    const size_t line_end = end + line_size(in().raw_rest(), !document.quoted);
    const size_t dropped_before = dropped.size();
    const auto drop = [&](size_t at, size_t size) {
      dropped.push_back({static_cast<uint32_t>(at), static_cast<uint32_t>(at + size)});
    };
    std::string_view line = in().raw(end, line_end);
    size_t delimiter_end = end + document.delimiter.size();
    if (contains(line, '\n') || (document.strips_tabs && line.starts_with('\t'))) {
      delimiter_end = end;
      rewritten.clear();
      for (size_t i = end; i < line_end; ++i) {
        if (in().raw_at(i) == '\\' && in().raw_at(i + 1) == '\n' && i + 1 < line_end) {
          drop(i++, 2);
        } else if (document.strips_tabs && rewritten.empty() && in().raw_at(i) == '\t') {
          drop(i, 1);
        } else {
          rewritten += in().raw_at(i);
          if (rewritten.size() <= document.delimiter.size()) delimiter_end = i + 1;
        }
      }
      line = rewritten;
    }
    const bool is_last = line == document.delimiter || in().raw(end, line_end) == document.delimiter;
    // Inside `$(…)`, bash also takes `EOF)` for the end.
    const bool closes = frame_.in_substitution && line.starts_with(document.delimiter) &&
                        line.find(')', document.delimiter.size()) != line.npos;
    in().move_to(closes ? delimiter_end : line_end + 1);
    if (is_last || closes) {
      dropped.resize(dropped_before);
      break;
    }
  }
  return without(begin, end, dropped);
}

}  // namespace ambit::shell
