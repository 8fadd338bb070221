#include "base/holes.hpp"
#include "languages/javascript/parser.hpp"

namespace ambit::languages::javascript {

using script::data_node;
using script::labelled;
using script::null_node;
using script::tree;

namespace {

constexpr script::Operators kOperators[] = {
    {"|| && ??", 1, Op::either}, {"| ^ & == != === !== < > <= << in instanceof", 2, Op::number},
    {"+", 3, Op::add},           {"-", 3, Op::number},
    {"* / % **", 4, Op::number},
};

constexpr std::string_view kReserved =
    "break case catch const continue default do else enum export extends finally for if in instanceof "
    "return switch throw try var while with";

}  // namespace

Node Parser::expression() {
  Node first = assignment();
  if (!is(",")) return first;
  // Each part is wrapped so that none counts as a statement, which is sure to run.
  Node sequence = tree(Op::block, tree(Op::either, std::move(first)));
  while (accept(",")) sequence.add(tree(Op::either, assignment()));
  return sequence;
}

Node Parser::assignment() {
  const script::Nesting nesting(depth_);
  if (is("async") && !is("function", 1) && (is(Kind::name, 1) || is("( <", 1))) {
    take();
    if (!starts_arrow()) fail();
  }
  if (starts_arrow()) return function(true);
  if (accept("yield")) {
    accept("*");
    Node yielded =
        tree(Op::opaque, data_node(), is("; ) }") || peek().starts_line ? null_node() : assignment());
    return tree(Op::block, tree(Op::give, std::move(yielded)), data_node());
  }
  const int updates_before = updates_;
  Node left = binary(0);
  if (accept("?")) {
    Node chosen = assignment();
    expect(":");
    return tree(Op::block, std::move(left), tree(Op::either, std::move(chosen), assignment()));
  }
  if (accept("=")) return tree(Op::assign, assignment(), std::move(left));
  if (!is("+= -= *= /= %= **= <<= &= |= ^= &&= ||= ?\?=")) return left;
  const Op op = is("+=") ? Op::add : is("&&= ||= ?\?=") ? Op::either : Op::number;
  take();
  // The target stands twice in the tree, which nested targets would make exponential.
  if (updates_++ > updates_before + 1) fail();
  Node value = tree(op, left, assignment());
  return tree(Op::assign, std::move(value), std::move(left));
}

Node Parser::binary(int precedence) {
  const script::Nesting nesting(depth_);
  Node left = unary();
  for (;;) {
    if (!peek().starts_line && accept("as satisfies")) {
      if (!skip_type()) fail();
      continue;
    }
    const auto* found = std::find_if(std::begin(kOperators), std::end(kOperators),
                                     [this](const script::Operators& row) { return is(row.symbols); });
    if (found == std::end(kOperators) || found->precedence < precedence) return left;
    if (take().text == ">") {
      const bool is_shift = is(">");
      while (accept(">")) continue;
      if (!is_shift) accept("=");
    }
    left = script::combine(found->op, std::move(left), binary(found->precedence + 1));
  }
}

Node Parser::unary() {
  const script::Nesting nesting(depth_);
  if (accept("await")) return unary();
  if (accept("! ~ + - typeof void")) return tree(Op::number, unary());
  if (accept("delete")) return tree(Op::number, tree(Op::assign, null_node(), unary()));
  const bool steps_first = accept("++ --");
  Node value = postfix(primary(), true);
  const bool steps = steps_first || (!peek().starts_line && accept("++ --"));
  return steps ? tree(Op::assign, Node(Op::number), std::move(value)) : std::move(value);
}

Node Parser::postfix(Node value, bool takes_calls) {
  for (;;) {
    const size_t before_types = at_;
    if (skip_type_arguments() && !is("(")) at_ = before_types;
    const bool is_optional = accept("?.");
    if (accept("[")) {
      value = tree(Op::item, std::move(value), expression());
      expect("]");
    } else if (takes_calls && accept("(")) {
      value = tree(Op::call, std::move(value));
      elements(value, ")");
    } else if (is_optional || accept(".")) {
      value = labelled(Op::member, take_name(), std::move(value));
    } else if (is(Kind::template_begin)) {
      Node substitutions = script::any_number_of(tree(Op::list, Node(Op::text, any_text())));
      value =
          tree(Op::call, std::move(value), template_literal(), tree(Op::spread, std::move(substitutions)));
    } else if (peek().starts_line || !accept("!")) {
      return value;
    }
  }
}

void Parser::elements(Node& into, std::string_view close) {
  while (!accept(close)) {
    into.add(is(",") ? null_node() : accept("...") ? tree(Op::spread, assignment()) : assignment());
    if (!is(close)) expect(",");
  }
}

Node Parser::primary() {
  const script::Nesting nesting(depth_);
  if (is(Kind::text)) return Node(Op::text, take().text);
  if (is(Kind::number) || is("true false null")) return Node(Op::scalar, take().text);
  if (is(Kind::template_begin)) return template_literal();
  if (accept(Kind::regex)) return Node(Op::name, "<regex>");
  if (accept("undefined")) return null_node();
  if (accept("new")) return construction();
  if (accept("{")) return object();
  if (accept("this super")) {
    ++uses_of_this_;
    return data_node();
  }
  if (accept("[")) {
    Node list(Op::list);
    elements(list, "]");
    return list;
  }
  if (accept("(")) {
    Node inner = expression();
    expect(")");
    return inner;
  }
  if (starts_function() || is("class")) {
    std::string name;
    Node value = is("class") ? class_expression(name) : function_expression(name);
    return tree(Op::scope, tree(Op::declare, std::move(value), Node(Op::name, name)));
  }
  if (is(kReserved)) fail();
  return Node(Op::name, take_name());
}

/// What follows `new`, which is a call like any other. It may give an object that the program's function
/// filled in.
Node Parser::construction() {
  Node call = tree(Op::call, postfix(primary(), false));
  if (accept("(")) elements(call, ")");
  return call;
}

Node Parser::template_literal() {
  take();
  Node pieces(Op::concat);
  while (!accept(Kind::template_end)) pieces.add(primary());
  return pieces;
}

}  // namespace ambit::languages::javascript
