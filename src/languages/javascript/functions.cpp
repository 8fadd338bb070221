// Functions, classes and object literals.

#include "languages/javascript/parser.hpp"

namespace ambit::languages::javascript {

using script::data_node;
using script::tree;

bool Parser::starts_function() const {
  return is("function") || (is("async") && is("function", 1));
}

Node Parser::function_expression(std::string& name) {
  accept("async");
  expect("function");
  accept("*");
  if (is(Kind::name)) name = take().text;
  return function(false);
}

/// From the parameters on.
Node Parser::function(bool is_arrow) {
  const script::Nesting nesting(depth_);
  std::vector<Node> parameters;
  if (is_arrow && is(Kind::name)) {
    parameters.emplace_back(Op::name, take().text);
  } else {
    skip_type_arguments();
    expect("(");
    for (; !accept(")"); accept(",")) {
      while (is("public private protected readonly") && is(Kind::name, 1)) take();
      Node parameter = accept("...") ? tree(Op::spread, binding()) : binding();
      if (accept("=")) parameter = tree(Op::assign, assignment(), std::move(parameter));
      parameters.push_back(std::move(parameter));
    }
    skip_annotation();
  }
  if (is_arrow) expect("=>");
  Node function = tree(Op::function, is_arrow && !is("{") ? tree(Op::give, assignment()) : block());
  for (Node& parameter : parameters) function.add(std::move(parameter));
  return function;
}

/// A name or a destructuring pattern, with any type after it.
Node Parser::binding() {
  Node pattern = is("[ {") ? primary() : Node(Op::name, take_name());
  if (is("? !") && is(": , )", 1)) take();
  skip_annotation();
  return pattern;
}

bool Parser::starts_arrow() {
  if (is(Kind::name)) return is("=>", 1);
  const size_t start = at_;
  skip_type_arguments();
  bool is_arrow = false;
  if (is("(")) {
    skip_brackets();
    is_arrow = (!accept(":") || skip_type()) && is("=>");
  }
  at_ = start;
  return is_arrow;
}

/// Passes over `static`, `async` and the like, and says whether the member is a getter or a setter.
bool Parser::accept_modifiers() {
  bool is_accessor = false;
  while (is("static async get set public private protected readonly override declare abstract") &&
         !is("( : = , ; } ? <", 1)) {
    is_accessor |= is("get set");
    take();
  }
  accept("*");
  return is_accessor;
}

Node Parser::property_key() {
  if (is(Kind::name) || is(Kind::text)) return Node(Op::text, take().text);
  if (is(Kind::number)) return Node(Op::scalar, take().text);
  expect("[");
  Node key = assignment();
  expect("]");
  return key;
}

/// A class is data. Its base and all its members escape into it.
Node Parser::class_expression(std::string& name) {
  const script::Nesting nesting(depth_);
  expect("class");
  if (is(Kind::name) && !is("extends implements")) name = take().text;
  skip_type_arguments();
  Node parts = tree(Op::opaque, data_node());
  if (accept("extends")) parts.add(postfix(primary(), true));
  skip_type_arguments();
  while (accept("implements ,")) skip_type();
  expect("{");
  while (!accept("}")) {
    if (accept(";")) continue;
    accept_modifiers();
    parts.add(is("{") ? block() : property_key());
    accept("? !");
    if (is("( <")) {
      parts.add(function(false));
      continue;
    }
    skip_annotation();
    if (accept("=")) parts.add(tree(Op::function, tree(Op::give, assignment())));
  }
  return parts;
}

/// What follows `{`. It may turn out to be a pattern.
Node Parser::object() {
  const int uses_before = uses_of_this_;
  bool has_accessor = false;
  Node record(Op::record);
  while (!accept("}")) {
    if (accept("...")) {
      record.add(tree(Op::spread, assignment()));
    } else {
      has_accessor |= accept_modifiers();
      const bool is_word = is(Kind::name);
      Node key = property_key();
      Node value(Op::name, key.text);
      if (is("( <")) {
        value = function(false);
      } else if (accept(":")) {
        value = assignment();
      } else if (!is_word) {
        fail();
      } else if (accept("=")) {
        value = tree(Op::assign, assignment(), std::move(value));
      }
      has_accessor |= key.text == "__proto__";
      record.add(tree(Op::pair, std::move(key), std::move(value)));
    }
    if (!is("}")) expect(",");
  }
  // Methods that use `this`, and accessors, read and change an object behind our back.
  return has_accessor || uses_of_this_ != uses_before ? tree(Op::opaque, std::move(record))
                                                      : std::move(record);
}

}  // namespace ambit::languages::javascript
