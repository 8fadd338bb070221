#include <utility>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/python/python.hpp"

namespace ambit::languages::python {
namespace {

using Kind = script::Token::Kind;

constexpr std::string_view kLongSymbols =
    "**= //= >>= <<= ... ** // >> << <= >= == != -> := += -= *= /= %= &= |= ^= @=";

struct Quoting {
  std::string_view quote;
  bool is_raw;
  bool is_formatted;
};

bool formats_number_or_date(std::string_view format) {
  return !contains(format, '/') &&
         (format.starts_with(":%") || format.ends_with('d') || format.ends_with('f'));
}

class Lexer : script::Scanner {
 public:
  explicit Lexer(std::string_view code) : Scanner(code) {}

  script::Tokens scan() {
    while (!rest_.empty()) {
      if (at_line_start_) scan_indentation();
      if (skip_blanks() || rest_.empty()) continue;
      if (accept("\n") || accept("\r")) {
        if (open_brackets_.empty()) end_line();
      } else {
        scan_token();
      }
    }
    end_line();
    for (; indents_.size() > 1; indents_.pop_back()) emit(Kind::dedent);
    return finish();
  }

 private:
  void end_line() {
    if (!at_line_start_) emit(Kind::newline);
    at_line_start_ = true;
  }

  void scan_indentation() {
    size_t width = 0;
    while (peek() == ' ' || peek() == '\t') width = take() == ' ' ? width + 1 : (width / 8 + 1) * 8;
    if (rest_.empty() || contains("#\r\n", peek())) return;
    // Python 3.14 removes an indentation that the whole of a `-c` program shares.
    if (indents_.empty()) indents_.push_back(width);
    if (width > indents_.back()) {
      indents_.push_back(width);
      emit(Kind::indent);
    }
    for (; indents_.size() > 1 && width < indents_.back(); indents_.pop_back()) emit(Kind::dedent);
    if (width != indents_.back()) throw Error("its indentation is uneven");
  }

  bool skip_blanks() {
    if (peek() != '#')
      return accept(" ") || accept("\t") || accept("\f") || accept("\\\n") || accept("\\\r\n");
    const std::string_view comment = rest_.substr(0, rest_.find_first_of("\r\n"));
    const bool names_encoding =
        tokens_.empty() && (contains(comment, "coding:") || contains(comment, "coding="));
    if (names_encoding && !contains(to_lower(comment), "utf-8") && !contains(comment, "utf8")) {
      throw Error("it is not in UTF-8");
    }
    skip(comment.size());
    return true;
  }

  void scan_token() {
    size_t length = 0;
    while (length < 2 && contains("rbfu", to_lower(peek(length)))) ++length;
    if (peek(length) != '"' && peek(length) != '\'') return scan_word_or_symbol(kLongSymbols);
    const std::string prefix = to_lower(rest_.substr(0, length));
    rest_.remove_prefix(length);
    const Quoting quoting = {rest_.substr(0, peek(1) == peek() && peek(2) == peek() ? 3 : 1),
                             contains(prefix, 'r'), contains(prefix, 'f')};
    accept(quoting.quote);
    if (quoting.is_formatted) emit(Kind::template_begin);
    scan_string(quoting);
    if (quoting.is_formatted) emit(Kind::template_end);
  }

  void scan_string(const Quoting& quoting) {
    std::string text;
    while (!accept(quoting.quote)) {
      const char c = take();
      if (c == '\n' && quoting.quote.size() == 1) throw Error("a string is not closed");
      if (c == '\\') {
        scan_backslash(quoting, text);
      } else if (quoting.is_formatted && c == '{' && !accept("{")) {
        emit(Kind::text, std::exchange(text, {}));
        scan_field();
      } else {
        if (quoting.is_formatted && c == '}') accept("}");
        text += c;
      }
    }
    emit(Kind::text, std::move(text));
  }

  void scan_backslash(const Quoting& quoting, std::string& text) {
    if (quoting.is_raw) {
      text += '\\';
      if (peek() == '\\' || peek() == '\n' || peek() == quoting.quote[0]) text += take();
    } else if (peek() == 'N' || peek() == 'U') {
      text += kAnyText;
      if (accept("N{")) take_until(rest_, '}');
    } else if (!scan_escape(text)) {
      text += '\\';
    }
  }

  /// An f-string's `{…}` becomes a parenthesised expression. `%` follows if it is formatted as a number or a
  /// date, and `!` if its text is changed in another way.
  void scan_field() {
    const script::Nesting nesting(depth_);
    emit_symbol("(");
    const size_t level = open_brackets_.size();
    while (open_brackets_.size() != level || !is_at_end_of_expression()) {
      if (rest_.empty() || open_brackets_.size() < level) throw Error("an f-string is not closed");
      if (!skip_blanks() && !accept("\n")) scan_token();
    }
    emit_symbol(")");
    const std::string_view format = rest_.substr(0, rest_.find_first_of("{}"));
    if (!format.empty()) emit_symbol(formats_number_or_date(format) ? "%" : "!");
    while (!accept("}")) {
      if (take() == '{') scan_field();
    }
  }

  bool is_at_end_of_expression() const {
    return peek() == '}' || peek() == ':' || ((peek() == '!' || peek() == '=') && peek(1) != '=');
  }

  std::vector<size_t> indents_;
};

}  // namespace

script::Tokens tokenise(std::string_view code) {
  return Lexer(code).scan();
}

}  // namespace ambit::languages::python
