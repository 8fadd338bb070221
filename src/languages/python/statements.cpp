#include "base/text.hpp"
#include "languages/python/parser.hpp"

namespace ambit::languages::python {

using script::data_node;
using script::labelled;
using script::null_node;
using script::tree;

namespace {

Node bind_name(std::string_view name, Node value) {
  return tree(Op::local, std::move(value), Node(Op::name, name));
}

Node module_named(std::string_view name) {
  return tree(Op::import, Node(Op::text, name));
}

}  // namespace

Node parse(std::string_view code) {
  return Parser(tokenise(code)).program();
}

Node Parser::program() {
  Node block(Op::block);
  while (!is(Kind::end)) statement(block);
  return block;
}

void Parser::statement(Node& block) {
  const script::Nesting nesting(depth_);
  if (is("async") && is("def for with", 1)) take();
  if (is("if while for try")) return block.add(clauses());
  if (accept("with")) return block.add(with_statement());
  if (is("@ def class")) return block.add(definition());
  if (is("match")) {
    size_t length = 1;
    while (!is(Kind::newline, length) && !is(Kind::end, length)) ++length;
    if (is(":", length - 1)) return block.add(match_statement());
  }
  simple_statements(block);
}

void Parser::simple_statements(Node& block) {
  do {
    block.add(simple_statement());
  } while (accept(";") && !is(Kind::newline));
  expect(Kind::newline);
}

Node Parser::simple_statement() {
  if (accept("pass break continue")) return null_node();
  if (accept("import")) return import_modules();
  if (accept("from")) return import_members();
  if (accept("return")) return tree(Op::give, starts_expression() ? expressions() : null_node());
  if (accept("assert")) {
    Node assertion = tree(Op::branch, expression());
    if (accept(",")) assertion.add(tree(Op::opaque, expression()));
    return assertion;
  }
  if (accept("del")) {
    // The name may mean a built-in again, and a list's items may move.
    Node deleted = targets();
    if (deleted.op != Op::list) deleted = tree(Op::list, std::move(deleted));
    Node block(Op::either);
    for (Node& target : deleted.children) block.add(tree(Op::local, null_node(), std::move(target)));
    return block;
  }
  if (accept("raise")) {
    Node raised = tree(Op::opaque, starts_expression() ? expression() : null_node());
    if (accept("from")) raised.add(expression());
    return raised;
  }
  if (!is("global nonlocal")) return assignment();
  const Op op = take().text == "global" ? Op::global : Op::nonlocal;
  Node names(Op::block);
  do {
    names.add(Node(op, take_name()));
  } while (accept(","));
  return names;
}

Node Parser::assignment() {
  Node first = expressions();
  if (is("+= -= *= /= //= %= **= >>= <<= &= |= ^= @=")) {
    const std::string_view symbol = take().text;
    const Op op = symbol == "+=" ? Op::extend : symbol == "/=" ? Op::divide : Op::opaque;
    Node value = tree(op, first, expressions());
    return tree(Op::local, std::move(value), std::move(first));
  }
  Node block(Op::block);
  if (accept(":")) {
    block.add(tree(Op::branch, expression()));
    if (!is("="))
      return first.op == Op::name ? std::move(block) : tree(Op::block, std::move(first), std::move(block));
  }
  std::vector<Node> chain;
  chain.push_back(std::move(first));
  while (accept("=")) chain.push_back(expressions());
  Node binding = tree(Op::local, std::move(chain.back()));
  chain.pop_back();
  for (Node& target : chain) binding.add(std::move(target));
  block.add(std::move(binding));
  return block;
}

std::string Parser::dotted_name() {
  std::string name = take_name();
  while (accept(".")) name += concat(".", take_name());
  return name;
}

Node Parser::import_modules() {
  Node block(Op::block);
  do {
    const std::string name = dotted_name();
    if (accept("as")) {
      block.add(bind_name(take_name(), module_named(name)));
    } else {
      const std::string top = name.substr(0, name.find('.'));
      if (top != name) block.add(module_named(name));
      block.add(bind_name(top, module_named(top)));
    }
  } while (accept(","));
  return block;
}

Node Parser::import_members() {
  const Node module = module_named(dotted_name());
  expect("import");
  if (accept("*")) return tree(Op::import_all, module);
  if (module.children[0].text.size() > 200) fail();
  const bool is_bracketed = accept("(");
  Node block(Op::block);
  do {
    const std::string& name = take_name();
    block.add(bind_name(accept("as") ? take_name() : name, labelled(Op::member, name, module)));
  } while (accept(",") && !is(")"));
  if (is_bracketed) expect(")");
  return block;
}

Node Parser::suite(Op op) {
  expect(":");
  Node block(op);
  if (!accept(Kind::newline)) {
    simple_statements(block);
    return block;
  }
  expect(Kind::indent);
  while (!accept(Kind::dedent)) statement(block);
  return block;
}

/// `if`, `while`, `for` or `try`, with the clauses that continue it.
Node Parser::clauses() {
  Node block(Op::block);
  do {
    block.add(clause());
  } while (is("elif else except finally"));
  return block;
}

Node Parser::clause() {
  const std::string_view keyword = take().text;
  if (keyword == "for") {
    Node target = targets();
    expect("in");
    Node next = tree(Op::local, tree(Op::each, expressions()), std::move(target));
    return tree(Op::loop, std::move(next), suite(Op::block));
  }
  Node branch(keyword == "while" ? Op::loop : Op::branch);
  if (keyword == "except") accept("*");
  if (!is(":")) branch.add(expressions());
  if (keyword == "except" && accept("as")) branch.add(bind_name(take_name(), data_node()));
  branch.add(suite(Op::block));
  return branch;
}

Node Parser::with_statement() {
  const bool is_bracketed = is("(") && is(":", peek().partner - at_ + 1);
  if (is_bracketed) take();
  Node block(Op::block);
  do {
    Node binding = tree(Op::local, expression());
    if (accept("as")) binding.add(postfix());
    block.add(std::move(binding));
  } while (accept(",") && !is(")"));
  if (is_bracketed) expect(")");
  block.add(suite(Op::branch));
  return block;
}

Node Parser::match_statement() {
  take();
  Node block = tree(Op::block, tree(Op::opaque, expressions()));
  expect(":");
  expect(Kind::newline);
  expect(Kind::indent);
  while (!accept(Kind::dedent)) {
    expect("case");
    // A pattern calls nothing, and any bare name in it may capture a part of the subject.
    Node captures(Op::branch);
    for (size_t end = at_; !is("if :") || at_ < end; take()) {
      end = std::max<size_t>(end, peek().partner);
      if (is(Kind::name) && !is("( . =", 1) && tokens_[at_ - 1].text != ".") {
        captures.add(bind_name(peek().text, data_node()));
      }
    }
    block.add(std::move(captures));
    if (accept("if")) block.add(expression());
    block.add(suite(Op::branch));
  }
  return block;
}

Node Parser::definition() {
  std::vector<Node> decorators;
  while (accept("@")) {
    decorators.push_back(expression());
    expect(Kind::newline);
  }
  accept("async");
  const bool is_class = is("class");
  expect("def class");
  const std::string& name = take_name();
  Node block(Op::block);
  Node value = is_class ? class_definition() : function(")", block);
  for (; !decorators.empty(); decorators.pop_back()) {
    value = tree(Op::call, std::move(decorators.back()), std::move(value));
  }
  block.add(bind_name(name, std::move(value)));
  return block;
}

/// A class is data. Its bases, methods and attributes all escape into it.
Node Parser::class_definition() {
  Node made = tree(Op::call, data_node());
  if (accept("(")) arguments(made);
  made.add(suite(Op::class_body));
  return made;
}

}  // namespace ambit::languages::python
