#include <algorithm>
#include <optional>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/code_reader.hpp"

// POSIX awk and gawk. A program reaches out only through system(), redirections, getline, ENVIRON and ARGV,
// so its tokens are enough.

namespace ambit::languages {
namespace {

using enum Action::Kind;

struct Token {
  enum class Type { symbol, name, string, regex };
  Type type = Type::symbol;
  std::string_view text = "\n";

  bool is(std::string_view spellings) const {
    return (type == Type::symbol || type == Type::name) && is_among(text, spellings);
  }
};

using Type = Token::Type;

class Lexer {
 public:
  Lexer(std::string_view code, Findings& found) : in_(code), found_(found) {}

  std::vector<Token> tokens() && {
    for (skip_space(); !in_.at_end(); skip_space()) {
      const Token token = next();
      if (token.is("\n") && last_.is(", && || ? : \n")) continue;
      after_operand_ = ends_operand(token);
      tokens_.push_back(last_ = token);
    }
    if (in_.left_open()) found_.unknown("a string or pattern in the awk program is not closed");
    return std::move(tokens_);
  }

 private:
  void skip_space() {
    do {
      in_.take_any_of(" \t\r");
    } while (in_.accept("\\\n") || in_.accept("\\\r\n"));
    if (in_.peek() == '#') in_.take_before("\n");
  }

  Token next() {
    if (in_.accept('"')) return {Type::string, in_.take_escaped('"')};
    if (!after_operand_ && in_.accept('/')) return {Type::regex, in_.take_regex('/')};
    // A number ends where a name starts: `1system("x")` is a call.
    if (is_digit(in_.peek())) return {Type::name, in_.take_any_of("0123456789.")};
    if (const std::string_view name = in_.take_name(); !name.empty()) return {Type::name, name};
    if (is_hole(in_.peek())) found_.unknown("a part of the awk program is not known");
    const bool is_pair = is_among(in_.rest().substr(0, 2), "&& || |& >> >= <= == != ++ --");
    return {Type::symbol, in_.take(is_pair ? 2 : 1)};
  }

  /// Whether a slash after the token divides, rather than starts a pattern.
  bool ends_operand(const Token& token) {
    if (token.is("(")) is_header_.push_back(last_.is("if while for"));
    if (token.is(")") && !is_header_.empty()) {
      const bool was_header = is_header_.back();
      is_header_.pop_back();
      return !was_header;
    }
    if (token.type == Type::symbol) return token.is("] ++ --");
    return !token.is("print printf return case do else exit in");
  }

  CodeReader in_;
  Findings& found_;
  std::vector<Token> tokens_;
  std::vector<bool> is_header_;  ///< For each open parenthesis.
  Token last_;
  bool after_operand_ = false;
};

/// The value of a string literal. An escape that is not a plain one makes all of it unknown.
std::string string_value(std::string_view literal) {
  std::string value;
  for (CodeReader in(literal); !in.at_end();) {
    value += in.take_before("\\");
    if (!in.accept('\\')) break;
    const char c = in.take();
    if (!contains("\\\"/nt", c)) return any_text();
    value += c == 'n' ? '\n' : c == 't' ? '\t' : c;
  }
  return value;
}

class Awk {
 public:
  explicit Awk(std::string_view code) : tokens_(Lexer(code, found_).tokens()) {}

  Actions analyse() && {
    int depth = 0;
    std::optional<int> print_depth;  // Inside a print statement, `>` at this depth redirects.
    for (size_t i = 0; i < tokens_.size(); ++i) {
      const Token token = at(i);
      if (token.is("( [")) ++depth;
      if (token.is(") ]")) --depth;
      if (token.is("print printf")) print_depth = depth;
      if (depth < print_depth || (depth == print_depth && token.is("; } \n"))) print_depth.reset();
      if (depth == print_depth && token.is("> >>")) file(write, value_from(i + 1));
      look_at(i);
    }
    return found_.take();
  }

 private:
  /// No expression that we work out is longer, which keeps the time linear.
  static constexpr size_t kLongestExpression = 48;

  /// A newline, beyond either end.
  Token at(size_t index) const { return index < tokens_.size() ? tokens_[index] : Token(); }

  void look_at(size_t i) {
    const Token token = at(i);
    if (token.is("system")) {
      found_.run_shell(at(i + 1).is("(") ? value_from(i + 2) : any_text());
    } else if (token.is("| |&")) {
      found_.run_shell(at(i + 1).is("getline") ? value_before(i) : value_from(i + 1));
    } else if (token.is("getline")) {
      getline(i + 1);
    } else if (token.is("ENVIRON")) {
      environment(i);
    } else if (token.is("ARGV") && !only_reads_element(i)) {
      found_.unknown("the awk program may change which files it reads");
    } else if (token.is("SYMTAB") || (token.is("@") && at(i + 1).type != Type::regex)) {
      found_.unknown("the awk program loads code or picks it at run time");
    }
  }

  void file(Action::Kind access, const std::string& path) {
    if (path.starts_with("/inet")) {
      found_.unknown("the awk program opens a network connection");
    } else if (path != "-") {
      found_.add(access, path);
    }
  }

  void getline(size_t i) {
    while (at(i).is("$")) ++i;
    if (at(i).type == Type::name) ++i;
    while (at(i).is("( [")) i = after_group(i);
    if (at(i).is("<")) file(read, value_from(i + 1));
  }

  void environment(size_t i) {
    if (at(i - 1).is("in") && at(i - 2).type == Type::string) return;
    const std::string name = at(i + 1).is("[") ? value_from(i + 2) : any_text();
    if (has_hole(name)) {
      found_.add(read_environment);
    } else if (only_reads_element(i)) {
      found_.add(read_variable, name);
    } else {
      found_.unknown("the awk program may change the environment");
    }
  }

  bool only_reads_element(size_t i) {
    if (!at(i + 1).is("[") || at(i - 1).is("getline")) return false;
    const Token next = at(after_group(i + 1));
    // As the last argument it may be what sub() changes.
    return !next.is("=") && !(at(i - 1).is(",") && next.is(")") && substitutes());
  }

  bool substitutes() {
    if (!substitutes_)
      substitutes_ = std::ranges::any_of(tokens_, [](const Token& t) { return t.is("sub gsub"); });
    return *substitutes_;
  }

  /// The index after the bracket that closes the one at `open`.
  size_t after_group(size_t open) {
    int depth = 0;
    for (size_t i = open; i < open + kLongestExpression; ++i) {
      if (at(i).is("( [")) ++depth;
      if (at(i).is(") ]") && --depth == 0) return i + 1;
    }
    found_.unknown("an expression in the awk program is too long to follow");
    return open + kLongestExpression;
  }

  /// The value of the concatenation that starts at `begin`.
  std::string value_from(size_t begin) {
    std::string value;
    int depth = 0;
    for (size_t i = begin; i < begin + kLongestExpression; ++i) {
      const Token token = at(i);
      if (depth == 0 && token.is("; \n } ) ] , > < >= <= == != && ||"))
        return value.empty() ? any_text() : value;
      if (token.type == Type::string) {
        value += string_value(token.text);
      } else if (token.type == Type::name || token.is("$")) {
        if (!value.ends_with(kAnyText)) value += token.is("NR FNR") ? kAnyName : kAnyText;
        if (at(i + 1).is("( [")) i = after_group(i + 1) - 1;
      } else if (token.is("( )")) {
        depth += token.is("(") ? 1 : -1;
      } else {
        break;
      }
    }
    return any_text();
  }

  /// The value of the command before the bar of `command | getline`, if it is one literal.
  std::string value_before(size_t bar) const {
    const bool alone = at(bar - 1).type == Type::string && at(bar - 2).is("; \n { } ( && ||");
    return alone ? string_value(at(bar - 1).text) : any_text();
  }

  Findings found_;
  std::vector<Token> tokens_;
  std::optional<bool> substitutes_;
};

}  // namespace

Actions analyse_awk(std::string_view code) {
  return Awk(code).analyse();
}

}  // namespace ambit::languages
