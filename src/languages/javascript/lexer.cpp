#include <utility>

#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/javascript/javascript.hpp"

namespace ambit::languages::javascript {
namespace {

using script::Token;
using Kind = Token::Kind;

// `>` always stands alone, since it may close a type's arguments; the parser puts `>>` and `>=` together.
constexpr std::string_view kLongSymbols =
    "... === !== **= <<= &&= ||= ?\?= => == != <= && || ?? ++ -- += -= *= /= %= &= |= ^= ** <<";
constexpr std::string_view kWordsBeforeValue =
    "return typeof instanceof in of new delete void throw case do else yield await";

class Lexer : script::Scanner {
 public:
  explicit Lexer(std::string_view code) : Scanner(code) {}

  script::Tokens scan() {
    if (rest_.starts_with("#!")) skip_line();
    while (!rest_.empty()) scan_token();
    return finish();
  }

 private:
  void scan_token() {
    if (is_space(peek())) {
      at_line_start_ |= contains("\r\n", take());
    } else if (accept("//")) {
      skip_line();
    } else if (accept("/*")) {
      const size_t length = rest_.find("*/");
      if (length == rest_.npos) throw Error("a comment is not closed");
      at_line_start_ |= contains(rest_.substr(0, length), '\n');
      skip(length + 2);
    } else if (rest_.starts_with("<!--")) {
      throw Error("it has an HTML comment");
    } else if (peek() == '"' || peek() == '\'' || peek() == '`') {
      scan_string(take());
    } else if (peek() == '/' && expects_value()) {
      scan_regex();
    } else if (peek() == '?' && peek(1) == '.' && !is_digit(peek(2))) {
      skip(2);
      emit_symbol("?.");
    } else {
      accept("#");  // A private member is a member like any other.
      scan_word_or_symbol(kLongSymbols);
    }
  }

  void skip_line() {
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    // The line and paragraph separators end a comment too.
    skip(std::min({line.size(), line.find("\u2028"), line.find("\u2029")}));
  }

  /// Whether a slash here starts a regular expression. The parser rejects a wrong guess.
  bool expects_value() const {
    if (tokens_.empty()) return true;
    const Token& last = tokens_.back();
    const auto is_keyword = [this](size_t index, std::string_view words) {
      return tokens_[index].kind == Kind::name && is_among(tokens_[index].text, words) &&
             (index == 0 || tokens_[index - 1].text != ".");
    };
    if (last.kind != Kind::symbol) return is_keyword(tokens_.size() - 1, kWordsBeforeValue);
    if (last.text == ")") return last.partner > 0 && is_keyword(last.partner - 1, "if while for");
    return !is_among(last.text, "] ++ --");
  }

  void scan_regex() {
    size_t length = 1;
    for (bool in_class = false; in_class || peek(length) != '/'; ++length) {
      if (length >= rest_.size() || peek(length) == '\n') throw Error("a regular expression is not closed");
      if (peek(length) == '[' || peek(length) == ']') in_class = peek(length) == '[';
      if (peek(length) == '\\') ++length;
    }
    skip(length + 1);
    while (is_letter(peek())) take();
    emit(Kind::regex);
  }

  void scan_string(char quote) {
    const script::Nesting nesting(depth_);
    const bool is_template = quote == '`';
    if (is_template) emit(Kind::template_begin);
    std::string text;
    for (char c = take(); c != quote; c = take()) {
      if (c == '\n' && !is_template) throw Error("a string is not closed");
      if (c == '\\') {
        if (!scan_escape(text)) text += take();
      } else if (is_template && c == '$' && accept("{")) {
        emit(Kind::text, std::exchange(text, {}));
        scan_substitution();
      } else {
        text += c;
      }
    }
    emit(Kind::text, std::move(text));
    if (is_template) emit(Kind::template_end);
  }

  void scan_substitution() {
    emit_symbol("(");
    const size_t level = open_brackets_.size();
    while (open_brackets_.size() != level || !accept("}")) {
      if (rest_.empty() || open_brackets_.size() < level) throw Error("a template is not closed");
      scan_token();
    }
    emit_symbol(")");
  }
};

}  // namespace

script::Tokens tokenise(std::string_view code) {
  return Lexer(code).scan();
}

}  // namespace ambit::languages::javascript
