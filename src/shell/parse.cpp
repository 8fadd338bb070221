#include "shell/parse.hpp"

#include "base/text.hpp"
#include "shell/parser.hpp"

namespace ambit::shell {
namespace {

// `((`, here-documents and backticks are read twice, and they nest. An allowance keeps the total linear.
constexpr size_t kRereadsPerByte = 3;
constexpr size_t kFreeRereads = size_t{256} << 10;

}  // namespace

Script parse(std::string_view source) {
  if (source.size() > kLongestScript) {
    return {.error = SyntaxError{.message = "the command is longer than 1 MiB", .over_limit = true}};
  }
  // Bash drops a NUL, stops at it or refuses the text, depending on how the text reaches it.
  if (const size_t nul = source.find('\0'); nul != source.npos) {
    Script script = parse(source.substr(0, nul));
    script.error = SyntaxError{Cursor(source).span(nul, nul + 1), "unexpected NUL byte"};
    return script;
  }
  auto arena = std::make_shared<Arena>();
  Parser parser(source, *arena);
  const Command* root = parser.script();
  return {root, parser.take_error(), std::move(arena)};
}

Parser::Parser(std::string_view source, Arena& arena)
    : arena_(arena),
      frame_{Cursor(source)},
      reread_allowance_(kFreeRereads + kRereadsPerByte * source.size()) {}

Parser::Level::Level(Parser& parser) : parser_(parser) {
  if (++parser.depth_ <= kDeepestNesting) return;
  parser.fail(parser.in().span_from(parser.in().position()),
              concat("the command is nested more than ", std::to_string(kDeepestNesting), " deep"), true);
}

const Command* Parser::script() {
  List<Command> commands(arena_);
  size_t complete = 0;
  while (skip_blanks() != '\0') {
    if (accept_newline()) {
      if (!error_) complete = commands.size();
    } else if (!list_item(commands) && skip_blanks() != '\n' && in().peek() != '\0') {
      fail_unexpected();
    }
  }
  read_here_documents();
  if (error_) commands.truncate(complete);
  return sequence(commands.items());
}

void Parser::fail(Span span, std::string message, bool over_limit) {
  if (!error_) error_ = SyntaxError{span, std::move(message), over_limit};
  in().move_to(in().size());
}

void Parser::fail_unexpected(std::string_view expected) {
  constexpr size_t kLongestQuote = 40;
  const char first = skip_blanks();
  const size_t begin = in().position();
  size_t end = std::min(begin + 1, in().size());
  const auto continues = [&](char c) {
    return is_metacharacter(first) ? c == first && contains(";&|<>", c) : !is_metacharacter(c);
  };
  while (end - begin < kLongestQuote && continues(in().raw_at(end))) ++end;

  std::string found = concat("`", in().raw(begin, end), "`");
  if (first == '\0') found = "end of text";
  if (first == '\n') found = "end of line";
  fail(in().span(begin, end),
       expected.empty() ? concat("unexpected ", found) : concat("expected ", expected, " before ", found));
}

void Parser::close(char bracket, size_t opened_at) {
  if (in().accept(bracket)) return;
  const std::string_view name(&bracket, 1);
  if (in().peek() != '\0') {
    fail_unexpected(concat("`", name, "`"));
  } else {
    fail(in().span(opened_at, std::min(opened_at + 1, in().size())),
         concat("no closing ", name, " matches this"));
  }
}

bool Parser::may_reread(size_t bytes) {
  if (bytes > reread_allowance_) {
    fail(in().span_from(in().position()), "the command is nested too deeply for its length", true);
    return false;
  }
  reread_allowance_ -= bytes;
  return true;
}

/// A stretch of the current text, less some ranges of it, which are in order.
Cursor Parser::without(size_t begin, size_t end, std::span<const Span> dropped) {
  if (dropped.empty()) return in().slice(begin, end);
  auto* text = arena_.allocate<char>(end - begin);
  auto* origins = arena_.allocate<uint32_t>(end - begin + 1);
  size_t size = 0;
  for (size_t i = begin; i < end;) {
    if (!dropped.empty() && dropped.front().begin == i) {
      i = dropped.front().end;
      dropped = dropped.subspan(1);
    } else {
      origins[size] = in().origin(i);
      text[size++] = in().raw_at(i++);
    }
  }
  origins[size] = in().origin(end);
  return Cursor({text, size}, origins);
}

}  // namespace ambit::shell
