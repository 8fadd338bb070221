#pragma once

#include "languages/javascript/javascript.hpp"

namespace ambit::languages::javascript {

using script::Node;
using script::Op;

/// Recursive descent over JavaScript's grammar, passing over TypeScript's types.
class Parser : script::TokenReader {
 public:
  explicit Parser(script::Tokens tokens) : TokenReader(std::move(tokens)) {}

  Node program();

 private:
  using Kind = script::Token::Kind;

  // statements.cpp
  Node statements();
  Node block();
  Node statement();
  Node simple_statement();
  void end_statement();
  bool starts_declaration() const;
  Node declarations();
  Node if_statement();
  Node for_statement();
  Node try_statement();
  Node switch_statement();
  Node enum_declaration();
  Node import_statement();
  Node export_statement();
  Node module_name();

  // functions.cpp
  bool starts_function() const;
  Node function_expression(std::string& name);
  Node function(bool is_arrow);
  Node binding();
  bool starts_arrow();
  Node class_expression(std::string& name);
  Node object();
  Node property_key();
  bool accept_modifiers();

  // expressions.cpp
  Node expression();
  Node assignment();
  Node binary(int precedence);
  Node unary();
  Node postfix(Node value, bool takes_calls);
  Node primary();
  Node construction();
  Node template_literal();
  void elements(Node& into, std::string_view close);

  // types.cpp. The functions that give a truth value say whether they found what they look for.
  void skip_annotation();
  bool skip_type();
  bool skip_type_operand();
  bool skip_type_arguments();
  bool skip_type_declaration();
  void skip_brackets() { at_ = peek().partner + 1; }

  int uses_of_this_ = 0;
  int updates_ = 0;  ///< Assignments such as `+=`.
};

}  // namespace ambit::languages::javascript
