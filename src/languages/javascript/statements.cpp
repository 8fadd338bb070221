#include "languages/javascript/parser.hpp"

namespace ambit::languages::javascript {

using script::data_node;
using script::labelled;
using script::null_node;
using script::tree;

Node parse(std::string_view code) {
  return Parser(tokenise(code)).program();
}

Node Parser::program() {
  Node body = statements();
  expect(Kind::end);
  return tree(Op::call, tree(Op::function, std::move(body)));
}

/// Functions and imports come first, as the language hoists them.
Node Parser::statements() {
  Node hoisted(Op::block);
  Node rest(Op::block);
  while (!is("} case default") && !is(Kind::end)) {
    const bool is_hoisted = starts_function() || (is("import") && !is("( .", 1));
    (is_hoisted ? hoisted : rest).add(statement());
  }
  if (hoisted.children.empty()) return rest;
  hoisted.add(std::move(rest));
  return hoisted;
}

Node Parser::block() {
  expect("{");
  Node scope = tree(Op::scope, statements());
  expect("}");
  return scope;
}

Node Parser::statement() {
  const script::Nesting nesting(depth_);
  if (accept(";") || skip_type_declaration()) return null_node();
  if (is("{")) return block();
  if (accept("if")) return if_statement();
  if (accept("for")) return for_statement();
  if (accept("try")) return try_statement();
  if (accept("switch")) return switch_statement();
  if (is("enum") || (is("const") && is("enum", 1))) return enum_declaration();
  if (accept("export")) return export_statement();
  if (accept("while")) {
    Node condition = primary();
    return tree(Op::loop, std::move(condition), statement());
  }
  if (accept("do")) {
    Node body = tree(Op::branch, statement());
    expect("while");
    return tree(Op::loop, std::move(body), primary());
  }
  if (is(Kind::name) && is(":", 1)) {
    at_ += 2;
    return tree(Op::branch, statement());
  }
  if (starts_function() || is("class")) {
    std::string name;
    const Op binding = is("class") ? Op::declare : Op::local;
    Node value = is("class") ? class_expression(name) : function_expression(name);
    return tree(binding, std::move(value), Node(Op::name, name));
  }
  Node simple = simple_statement();
  end_statement();
  return simple;
}

Node Parser::simple_statement() {
  const auto has_operand = [this] { return !is("; }") && !is(Kind::end) && !peek().starts_line; };
  if (starts_declaration()) return declarations();
  if (accept("return")) return tree(Op::give, has_operand() ? expression() : null_node());
  if (accept("throw")) return tree(Op::opaque, expression());
  if (is("import") && !is("( .", 1)) return import_statement();
  if (!accept("break continue debugger")) return expression();
  if (has_operand()) take_name();
  return null_node();
}

void Parser::end_statement() {
  if (!accept(";") && !is("}") && !is(Kind::end) && !peek().starts_line) fail();
}

bool Parser::starts_declaration() const {
  return is("const let var") || (is("using") && is(Kind::name, 1) && is("=", 2));
}

Node Parser::declarations() {
  const bool is_var = take().text == "var";
  Node block(Op::block);
  do {
    Node pattern = binding();
    const bool has_value = accept("=");
    Node bound =
        tree(is_var ? Op::local : Op::declare, has_value ? assignment() : null_node(), std::move(pattern));
    // A `var` with no value leaves the variable as it is.
    block.add(is_var && !has_value ? tree(Op::branch, std::move(bound)) : std::move(bound));
  } while (accept(","));
  return block;
}

Node Parser::if_statement() {
  Node chain(Op::block);
  do {
    Node condition = primary();
    chain.add(tree(Op::branch, std::move(condition), statement()));
    if (!accept("else")) return chain;
  } while (accept("if"));
  chain.add(tree(Op::branch, statement()));
  return chain;
}

Node Parser::for_statement() {
  accept("await");
  expect("(");
  const size_t start = starts_declaration() ? 1 : 0;
  const size_t after = is("[ {", start) ? peek(start).partner + 1 - at_ : start + 1;
  if (is("of in", after)) {
    const Op op = start == 0 ? Op::assign : take().text == "var" ? Op::local : Op::declare;
    Node pattern = primary();
    const bool is_over_keys = take().text == "in";
    Node subject = expression();
    if (is_over_keys) subject = tree(Op::call, labelled(Op::member, "<keys>", std::move(subject)));
    expect(")");
    if (op == Op::declare) return script::for_each(std::move(pattern), std::move(subject), statement());
    Node next = tree(op, tree(Op::each, std::move(subject)), std::move(pattern));
    return tree(Op::loop, std::move(next), statement());
  }
  Node first = is(";") ? null_node() : simple_statement();
  expect(";");
  Node condition = is(";") ? null_node() : expression();
  expect(";");
  Node step = is(")") ? null_node() : expression();
  expect(")");
  Node body = tree(Op::branch, statement());
  return tree(Op::scope, std::move(first),
              tree(Op::loop, std::move(condition), std::move(body), std::move(step)));
}

Node Parser::try_statement() {
  Node parts = tree(Op::block, tree(Op::branch, block()));
  if (accept("catch")) {
    Node handler(Op::scope);
    if (accept("(")) {
      handler.add(tree(Op::declare, data_node(), binding()));
      expect(")");
    }
    handler.add(block());
    parts.add(tree(Op::branch, std::move(handler)));
  }
  if (accept("finally")) parts.add(block());
  return parts;
}

Node Parser::switch_statement() {
  Node subject = primary();
  Node cases(Op::scope);
  expect("{");
  while (!accept("}")) {
    const bool is_default = is("default");
    expect("case default");
    Node label = is_default ? null_node() : expression();
    expect(":");
    cases.add(tree(Op::branch, std::move(label), statements()));
  }
  return tree(Op::block, std::move(subject), std::move(cases));
}

Node Parser::enum_declaration() {
  accept("const");
  take();
  Node name(Op::name, take_name());
  Node values = tree(Op::opaque, data_node());
  for (expect("{"); !accept("}"); accept(",")) {
    take();
    if (accept("=")) values.add(assignment());
  }
  return tree(Op::declare, std::move(values), std::move(name));
}

Node Parser::module_name() {
  if (!is(Kind::text)) fail();
  Node module = tree(Op::import, Node(Op::text, take().text));
  if (is("with assert") && is("{", 1)) {
    take();
    // Any other type makes a file's text, or a database, of what would have been code.
    if (peek(3).text != "json") fail();
    skip_brackets();
  }
  return module;
}

/// Becomes a declaration: a default or `*` import is the module itself, and braces take it apart.
Node Parser::import_statement() {
  take();
  if (is(Kind::text)) return module_name();
  const bool is_only_types = is("type") && !is("from ,", 1) && accept("type");
  std::vector<Node> patterns;
  do {
    if (accept("*")) expect("as");
    if (!accept("{")) {
      patterns.emplace_back(Op::name, take_name());
      continue;
    }
    Node& members = patterns.emplace_back(Op::record);
    for (; !accept("}"); accept(",")) {
      const bool is_type = is("type") && is(Kind::name, 1) && !is("as", 1) && accept("type");
      const std::string& name = take_name();
      Node alias(Op::name, accept("as") ? take_name() : name);
      if (!is_type) members.add(tree(Op::pair, Node(Op::text, name), std::move(alias)));
    }
  } while (accept(","));
  expect("from");
  Node declaration = tree(Op::declare, module_name());
  for (Node& pattern : patterns) declaration.add(std::move(pattern));
  return is_only_types ? null_node() : std::move(declaration);
}

Node Parser::export_statement() {
  if (is("{") && !is("from", peek().partner + 1 - at_)) {
    skip_brackets();
    return null_node();
  }
  // Bun and Deno serve a default export that has a `fetch`.
  if (is("default")) fail();
  return statement();
}

}  // namespace ambit::languages::javascript
