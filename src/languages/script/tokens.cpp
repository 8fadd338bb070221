#include "languages/script/tokens.hpp"

#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"

namespace ambit::languages::script {
namespace {

constexpr size_t kMaxCodeSize = size_t{1} << 20;
constexpr int kMaxNesting = 150;
constexpr std::string_view kOpeners = "([{";
constexpr std::string_view kClosers = ")]}";

[[noreturn]] void fail_on_hole() {
  throw Error("part of it is only known when it runs");
}

}  // namespace

Nesting::Nesting(int& depth) : depth_(depth) {
  if (depth_ >= kMaxNesting) throw Error("it is nested too deeply");
  ++depth_;
}

Scanner::Scanner(std::string_view code) : rest_(code) {
  if (code.size() > kMaxCodeSize) throw Error("it is longer than 1 MiB");
  accept("\xef\xbb\xbf");
}

char Scanner::take() {
  if (rest_.empty()) throw Error("it ends too early");
  const char c = rest_.front();
  rest_.remove_prefix(1);
  return c;
}

bool Scanner::accept(std::string_view text) {
  if (!rest_.starts_with(text)) return false;
  rest_.remove_prefix(text.size());
  return true;
}

void Scanner::emit(Token::Kind kind, std::string text) {
  tokens_.push_back({kind, at_line_start_, 0, std::move(text)});
  at_line_start_ = false;
}

void Scanner::emit_symbol(std::string_view symbol) {
  const auto index = static_cast<uint32_t>(tokens_.size());
  emit(Token::Kind::symbol, std::string(symbol));
  if (contains(kOpeners, symbol[0])) open_brackets_.push_back(index);
  if (!contains(kClosers, symbol[0])) return;
  if (open_brackets_.empty() ||
      tokens_[open_brackets_.back()].text[0] != kOpeners[kClosers.find(symbol[0])]) {
    throw Error(concat("`", symbol, "` closes nothing"));
  }
  tokens_[open_brackets_.back()].partner = index;
  tokens_.back().partner = open_brackets_.back();
  open_brackets_.pop_back();
}

void Scanner::scan_word_or_symbol(std::string_view long_symbols) {
  std::string word;
  if (is_digit(peek()) || peek() == kAnyName || (peek() == '.' && is_digit(peek(1)))) {
    while (is_name_char(peek()) || peek() == kAnyName || (peek() == '.' && !contains(word, '.')))
      word += take();
    if (has_hole(word) && std::any_of(word.begin(), word.end(), is_letter)) fail_on_hole();
    return emit(Token::Kind::number, is_number(word) ? word : any_name());
  }
  while (is_name_char(peek()) || peek() == '$') word += take();
  if (is_hole(peek())) fail_on_hole();
  if (!word.empty()) return emit(Token::Kind::name, std::move(word));
  if (peek() <= ' ' || peek() > '~') throw Error("it has an unusual character outside a string");
  while (!long_symbols.empty() && !contains("()[]{},;", peek())) {
    const std::string_view symbol = take_until(long_symbols, ' ');
    if (accept(symbol)) return emit_symbol(symbol);
  }
  emit_symbol(std::string(1, take()));
}

unsigned Scanner::scan_digits(unsigned base, size_t most) {
  const std::string_view digits = std::string_view("0123456789abcdef").substr(0, base);
  unsigned value = 0;
  for (; most > 0 && contains(digits, to_lower(peek())); --most) {
    value = value * base + static_cast<unsigned>(digits.find(to_lower(take())));
  }
  return value;
}

bool Scanner::scan_escape(std::string& text) {
  constexpr std::string_view kLetters = "bfnrtv\\'\"";
  constexpr std::string_view kMeanings = "\b\f\n\r\t\v\\'\"";
  if (accept("\r\n") || accept("\n")) return true;
  if (contains(kLetters, peek())) {
    text += kMeanings[kLetters.find(take())];
    return true;
  }
  unsigned code = 0;
  if (peek() >= '0' && peek() <= '7') {
    code = scan_digits(8, 3);
  } else if (accept("x")) {
    code = scan_digits(16, 2);
  } else if (accept("u{")) {
    code = scan_digits(16, rest_.size());
    accept("}");
  } else if (accept("u")) {
    code = scan_digits(16, 4);
  } else {
    return false;
  }
  // No character beyond ASCII means anything to a path or a shell.
  text += code < 0x80 ? static_cast<char>(code) : kAnyName;
  return true;
}

void Scanner::skip(size_t length) {
  const std::string_view skipped = rest_.substr(0, length);
  if (contains(skipped, kAnyText)) fail_on_hole();
  rest_.remove_prefix(skipped.size());
}

Tokens Scanner::finish() {
  if (!open_brackets_.empty())
    throw Error(concat("`", tokens_[open_brackets_.back()].text, "` is not closed"));
  emit(Token::Kind::end);
  return std::move(tokens_);
}

const Token& TokenReader::take() {
  if (is(Token::Kind::end)) fail();
  return tokens_[at_++];
}

bool TokenReader::is(std::string_view words, size_t ahead) const {
  const Token& token = peek(ahead);
  return (token.kind == Token::Kind::name || token.kind == Token::Kind::symbol) &&
         is_among(token.text, words);
}

const std::string& TokenReader::take_name() {
  if (!is(Token::Kind::name)) fail();
  return take().text;
}

void TokenReader::fail() const {
  if (peek().text.empty()) throw Error("a line begins or ends unexpectedly");
  throw Error(concat("`", show_holes(peek().text.substr(0, 40)), "` is unexpected"));
}

Node combine(Op op, Node left, Node right) {
  const bool is_wide = op == Op::add || op == Op::either || op == Op::number;
  if (!is_wide || left.op != op) return tree(op, std::move(left), std::move(right));
  left.add(std::move(right));
  return left;
}

}  // namespace ambit::languages::script
