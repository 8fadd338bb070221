#pragma once

#include "languages/python/python.hpp"

namespace ambit::languages::python {

using script::Node;
using script::Op;

/// Recursive descent over Python's grammar. Conditions are kept only for their effects.
class Parser : script::TokenReader {
 public:
  explicit Parser(script::Tokens tokens) : TokenReader(std::move(tokens)) {}

  Node program();

 private:
  using Kind = script::Token::Kind;

  // statements.cpp
  void statement(Node& block);
  void simple_statements(Node& block);
  Node simple_statement();
  Node assignment();
  Node import_modules();
  Node import_members();
  std::string dotted_name();
  Node suite(Op op);
  Node clauses();
  Node clause();
  Node with_statement();
  Node match_statement();
  Node definition();
  Node class_definition();

  // expressions.cpp
  Node function(std::string_view end, Node& annotations);
  Node expressions();
  Node targets();
  Node element();
  Node expression();
  Node binary(int precedence);
  Node unary();
  Node postfix();
  Node atom();
  Node strings();
  Node sequence(std::string_view close);
  Node braces();
  Node comprehension(Node result);
  Node comprehension_loops(Node result);
  Node subscript(Node owner);
  void arguments(Node& call);
  bool starts_expression() const;
};

}  // namespace ambit::languages::python
