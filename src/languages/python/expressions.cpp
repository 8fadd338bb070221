#include "languages/python/parser.hpp"

namespace ambit::languages::python {

using script::any_number_of;
using script::data_node;
using script::labelled;
using script::null_node;
using script::tree;

namespace {

constexpr int kComparison = 2;
constexpr script::Operators kOperators[] = {
    {"or and", 1, Op::either},      {"< > <= >= == != in not is", kComparison, Op::number},
    {"| ^ & << >>", 3, Op::opaque}, {"+", 4, Op::add},
    {"-", 4, Op::opaque},           {"/", 5, Op::divide},
    {"%", 5, Op::percent},          {"* // @", 5, Op::opaque},
    {"**", 6, Op::opaque},
};

constexpr std::string_view kReserved =
    "and as assert break class continue def del elif else except finally for from global if import in is "
    "nonlocal or pass raise return try while with";

Node without_order(Node literal) {
  return literal.op == Op::list ? any_number_of(std::move(literal)) : std::move(literal);
}

}  // namespace

/// The parameters and body of a `def`, which `end` in `)`, or of a lambda.
Node Parser::function(std::string_view end, Node& annotations) {
  const bool is_def = end == ")";
  if (is_def) expect("(");
  std::vector<Node> parameters;
  for (; !is(end); accept(",")) {
    if (accept("/")) continue;
    const Op op = accept("*") ? Op::spread : accept("**") ? Op::keyword : Op::name;
    Node parameter = op == Op::spread && is(",") ? null_node() : Node(Op::name, take_name());
    if (is_def && accept(":")) annotations.add(expression());
    if (op != Op::name) parameter = tree(op, std::move(parameter));
    if (accept("=")) parameter = tree(Op::local, expression(), std::move(parameter));
    parameters.push_back(std::move(parameter));
  }
  take();
  if (is_def && accept("->")) annotations.add(expression());
  Node function = tree(Op::function, is_def ? suite(Op::block) : tree(Op::give, expression()));
  for (Node& parameter : parameters) function.add(std::move(parameter));
  return function;
}

bool Parser::starts_expression() const {
  if (is(Kind::symbol)) return is("( [ { - + ~ * ...");
  return is(Kind::name) ? !is(kReserved) : is(Kind::text) || is(Kind::number) || is(Kind::template_begin);
}

/// One expression, or a tuple without brackets.
Node Parser::expressions() {
  Node first = element();
  if (!is(",")) return first;
  Node tuple = tree(Op::list, std::move(first));
  while (accept(",") && starts_expression()) tuple.add(element());
  return tuple;
}

Node Parser::targets() {
  const auto target = [this] { return accept("*") ? tree(Op::spread, postfix()) : postfix(); };
  Node first = target();
  if (!is(",")) return first;
  Node tuple = tree(Op::list, std::move(first));
  while (accept(",") && starts_expression()) tuple.add(target());
  return tuple;
}

Node Parser::element() {
  return accept("*") ? tree(Op::spread, expression()) : expression();
}

Node Parser::expression() {
  const script::Nesting nesting(depth_);
  if (accept("lambda")) {
    Node no_annotations(Op::block);
    return function(":", no_annotations);
  }
  if (accept("yield")) {
    Node yielded =
        accept("from") ? expression() : tree(Op::list, starts_expression() ? expressions() : null_node());
    return tree(Op::block, tree(Op::give, any_number_of(std::move(yielded))), data_node());
  }
  Node value = binary(0);
  if (accept(":=")) return tree(Op::either, tree(Op::local, expression(), std::move(value)));
  if (!accept("if")) return value;
  Node condition = binary(0);
  expect("else");
  return tree(Op::block, std::move(condition), tree(Op::either, std::move(value), expression()));
}

Node Parser::binary(int precedence) {
  const script::Nesting nesting(depth_);
  Node left = accept("not") ? tree(Op::number, binary(kComparison)) : unary();
  for (;;) {
    const auto* found = std::find_if(std::begin(kOperators), std::end(kOperators),
                                     [this](const script::Operators& row) { return is(row.symbols); });
    if (found == std::end(kOperators) || found->precedence < precedence) return left;
    if (accept("not")) {
      expect("in");
    } else {
      take();
    }
    left = script::combine(found->op, std::move(left), binary(found->precedence + 1));
  }
}

Node Parser::unary() {
  bool is_changed = false;
  while (accept("- + ~")) is_changed = true;
  accept("await");
  return is_changed ? tree(Op::opaque, postfix()) : postfix();
}

Node Parser::postfix() {
  Node value = atom();
  for (;;) {
    if (accept(".")) {
      value = labelled(Op::member, take_name(), std::move(value));
    } else if (accept("(")) {
      value = tree(Op::call, std::move(value));
      arguments(value);
    } else if (accept("[")) {
      value = subscript(std::move(value));
    } else {
      return value;
    }
  }
}

void Parser::arguments(Node& call) {
  while (!accept(")")) {
    if (accept("**")) {
      call.add(tree(Op::keyword, expression()));
    } else if (is(Kind::name) && is("=", 1)) {
      const std::string& name = take().text;
      take();
      call.add(labelled(Op::keyword, name, expression()));
    } else {
      Node argument = element();
      call.add(is("for async") ? comprehension(tree(Op::list, std::move(argument))) : std::move(argument));
    }
    if (!is(")")) expect(",");
  }
}

Node Parser::subscript(Node owner) {
  Node parts(Op::list);
  int colons = 0;
  bool is_tuple = false;
  do {
    parts.add(is(": , ]") ? null_node() : element());
    colons += is(":");
    is_tuple |= is(",");
  } while (accept(": ,"));
  expect("]");
  if (colons == 0)
    return tree(Op::item, std::move(owner), is_tuple ? std::move(parts) : std::move(parts.children[0]));
  Node slice = tree(Op::call, labelled(Op::member, "<slice>", std::move(owner)));
  if (colons > 1 || is_tuple) parts = tree(Op::list, tree(Op::number, std::move(parts)));
  for (Node& bound : parts.children) slice.add(std::move(bound));
  return slice;
}

Node Parser::atom() {
  if (is(Kind::text) || is(Kind::template_begin)) return strings();
  if (is(Kind::number)) return Node(Op::scalar, take().text);
  if (accept("None ...")) return null_node();
  if (is("True False")) return Node(Op::scalar, take().text == "True" ? "true" : "false");
  if (accept("(")) return sequence(")");
  if (accept("[")) return sequence("]");
  if (accept("{")) return braces();
  if (is(kReserved)) fail();
  return Node(Op::name, take_name());
}

/// Neighbouring strings and f-strings.
Node Parser::strings() {
  Node pieces(Op::concat);
  for (bool in_template = false; in_template || is(Kind::text) || is(Kind::template_begin);) {
    if (is(Kind::template_begin) || is(Kind::template_end)) {
      in_template = take().kind == Kind::template_begin;
    } else if (is(Kind::text)) {
      pieces.add(Node(Op::text, take().text));
    } else {
      Node field = atom();
      if (is("! %")) field = tree(take().text == "!" ? Op::opaque : Op::number, std::move(field));
      pieces.add(std::move(field));
    }
  }
  if (pieces.children.size() == 1) return std::move(pieces.children[0]);
  return pieces;
}

/// What follows `(` or `[`.
Node Parser::sequence(std::string_view close) {
  Node list(Op::list);
  while (!accept(close)) {
    list.add(element());
    if (list.children.size() == 1 && is("for async")) {
      list = comprehension(std::move(list));
      expect(close);
      // A generator runs later, when variables may have changed, just as a function does.
      return close == "]" ? std::move(list)
                          : tree(Op::call, tree(Op::function, tree(Op::give, std::move(list))));
    }
    if (list.children.size() == 1 && close == ")" && accept(close)) return std::move(list.children[0]);
    if (!is(close)) expect(",");
  }
  return list;
}

Node Parser::braces() {
  Node literal(Op::record);
  while (!accept("}")) {
    if (accept("**")) {
      literal.add(tree(Op::spread, expression()));
    } else {
      Node key = element();
      const bool is_pair = accept(":");
      if (literal.children.empty() && !is_pair) literal.op = Op::list;
      if (is_pair != (literal.op == Op::record)) fail();
      literal.add(is_pair ? tree(Op::pair, std::move(key), expression()) : std::move(key));
    }
    if (is("for async")) {
      literal = comprehension(std::move(literal));
      expect("}");
      return literal;
    }
    if (!is("}")) expect(",");
  }
  return without_order(std::move(literal));
}

/// `result` is a list or dictionary of the one element that the loops make.
Node Parser::comprehension(Node result) {
  return comprehension_loops(without_order(std::move(result)));
}

Node Parser::comprehension_loops(Node result) {
  const script::Nesting nesting(depth_);
  if (accept("if")) {
    Node condition = binary(0);
    return tree(Op::block, std::move(condition), comprehension_loops(std::move(result)));
  }
  accept("async");
  if (!accept("for")) return result;
  Node target = targets();
  expect("in");
  Node subject = binary(0);
  return script::for_each(std::move(target), std::move(subject), comprehension_loops(std::move(result)));
}

}  // namespace ambit::languages::python
