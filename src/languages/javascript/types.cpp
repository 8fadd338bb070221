// TypeScript's types do nothing when the code runs, so they are only passed over.

#include "languages/javascript/parser.hpp"

namespace ambit::languages::javascript {

void Parser::skip_annotation() {
  if (accept(":") && !skip_type()) fail();
}

bool Parser::skip_type() {
  const script::Nesting nesting(depth_);
  accept("| &");
  do {
    if (!skip_type_operand()) return false;
  } while (accept("| &") || (!peek().starts_line && accept("is")));
  return true;
}

bool Parser::skip_type_operand() {
  while (is("typeof keyof readonly unique asserts new") && !peek(1).starts_line && is(Kind::name, 1)) take();
  if (is("( [ {")) {
    const bool may_be_function = is("(");
    skip_brackets();
    if (may_be_function && accept("=>")) return skip_type();
  } else if (accept(Kind::name)) {
    while (is(".") && is(Kind::name, 1)) at_ += 2;
    skip_type_arguments();
  } else if (!accept(Kind::text) && !accept(Kind::number)) {
    return false;
  }
  while (is("[") && !peek().starts_line) skip_brackets();
  return true;
}

/// `<A, B[]>`. Anything in it that could run, and any great length, means that it is a comparison after all.
bool Parser::skip_type_arguments() {
  constexpr size_t kMaxLength = 100;
  if (!is("<")) return false;
  int open = 0;
  size_t inner_end = 0;
  for (size_t i = 0; i < kMaxLength; ++i) {
    const bool is_word = is(Kind::name, i) || is(Kind::text, i) || is(Kind::number, i);
    if (!is_word && !is("< > , . [ ] { } | & : ; ?", i)) return false;
    if (is("{ [", i)) inner_end = std::max<size_t>(inner_end, peek(i).partner);
    if (is("] } ; : ?", i) && at_ + i > inner_end) return false;
    open += is("<", i) - is(">", i);
    if (open == 0) {
      at_ += i + 1;
      return true;
    }
  }
  return false;
}

bool Parser::skip_type_declaration() {
  if (!is("interface type") || !is(Kind::name, 1) || peek(1).starts_line || is("in instanceof as", 1))
    return false;
  const bool is_alias = take().text == "type";
  take();
  skip_type_arguments();
  while (accept("extends ,")) skip_type();
  if (is_alias) expect("=");
  if (!skip_type()) fail();
  return true;
}

}  // namespace ambit::languages::javascript
