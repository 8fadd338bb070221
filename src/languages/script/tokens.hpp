#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "languages/script/tree.hpp"

// What the two lexers and the two parsers share. All of it throws Error on text that it cannot follow.

namespace ambit::languages::script {

struct Token {
  /// A string with expressions in it is `template_begin`, texts and parenthesised expressions,
  /// `template_end`.
  enum class Kind : uint8_t {
    name,
    symbol,
    number,
    text,
    regex,
    template_begin,
    template_end,
    newline,
    indent,
    dedent,
    end
  };

  Kind kind;
  bool starts_line = false;
  uint32_t partner = 0;  ///< For a bracket, the index of the one that matches it.
  std::string text;
};

using Tokens = std::vector<Token>;

/// Counts one level of recursion for as long as it lives.
class Nesting {
 public:
  explicit Nesting(int& depth);
  ~Nesting() { --depth_; }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;

 private:
  int& depth_;
};

class Scanner {
 protected:
  explicit Scanner(std::string_view code);

  char peek(size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }
  char take();
  bool accept(std::string_view text);
  void emit(Token::Kind kind, std::string text = {});
  void emit_symbol(std::string_view symbol);
  /// Scans a name, a number, or the first of the space-separated `long_symbols` that fits, or one character.
  void scan_word_or_symbol(std::string_view long_symbols);
  /// Scans what follows a backslash, if it is an escape that both languages have.
  bool scan_escape(std::string& text);
  /// Passes over a comment or a pattern, where unknown text could hide code.
  void skip(size_t length);
  Tokens finish();

  std::string_view rest_;
  Tokens tokens_;
  std::vector<uint32_t> open_brackets_;
  bool at_line_start_ = true;
  int depth_ = 0;

 private:
  unsigned scan_digits(unsigned base, size_t most);
};

/// Binary operators of one precedence. Tables of these go from the loosest to the tightest.
struct Operators {
  std::string_view symbols;
  int precedence;
  Op op;
};

class TokenReader {
 protected:
  explicit TokenReader(Tokens tokens) : tokens_(std::move(tokens)) {}

  const Token& peek(size_t ahead = 0) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
  const Token& take();
  bool is(Token::Kind kind, size_t ahead = 0) const { return peek(ahead).kind == kind; }
  /// Whether the token is one of these space-separated keywords and symbols.
  bool is(std::string_view words, size_t ahead = 0) const;
  template <class What>
  bool accept(What what) {
    if (!is(what)) return false;
    ++at_;
    return true;
  }
  template <class What>
  void expect(What what) {
    if (!accept(what)) fail();
  }
  const std::string& take_name();
  [[noreturn]] void fail() const;

  Tokens tokens_;
  size_t at_ = 0;
  int depth_ = 0;
};

/// `left op right`. A chain of one operator becomes one wide node where the order of grouping is no matter.
Node combine(Op op, Node left, Node right);

}  // namespace ambit::languages::script
