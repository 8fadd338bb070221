#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

// Python and JavaScript are both parsed into this one small tree, which keeps only what bears on where a
// value can go. Conditions are dropped, for example: any branch may be taken.

namespace ambit::languages::script {

enum class Op : uint8_t {
  text,      ///< The string `text`.
  scalar,    ///< The number `text`, or `true`, `false` or `null`.
  name,      ///< The variable or global `text`.
  concat,    ///< The children as text, end to end.
  add,       ///< `a + b`.
  extend,    ///< Python's `a += b`, which also changes a list in place.
  divide,    ///< Python's `a / b`, which also joins paths.
  percent,   ///< Python's `a % b`, which also formats text.
  number,    ///< Any operator that gives a number or a truth value.
  opaque,    ///< Anything else that is computed from the children. They pass out of sight.
  either,    ///< The value of any one child.
  list,      ///< Items and spreads. Also a pattern.
  record,    ///< Pairs and spreads. Also a pattern.
  pair,      ///< A key and a value.
  spread,    ///< `*a` or `...a`.
  keyword,   ///< The argument named `text`, or `**a` if that is empty.
  member,    ///< `a.text`.
  item,      ///< `a[b]`.
  each,      ///< Any element of the child.
  call,      ///< The callee, then the arguments.
  function,  ///< The body, then a pattern for each parameter.
  // The three bindings hold a value, then the patterns that receive it. Inside a pattern, the value is a
  // default.
  assign,      ///< Binds the nearest variable of that name.
  local,       ///< Binds a variable of the function.
  declare,     ///< Binds a variable of the innermost scope.
  global,      ///< Python's `global text`.
  nonlocal,    ///< Python's `nonlocal text`.
  block,       ///< The children in order; its value is the last one's.
  branch,      ///< A block that may be skipped, or left at any point.
  loop,        ///< A branch that may be repeated.
  scope,       ///< A block with variables of its own.
  class_body,  ///< A block whose bindings become the attributes of a Python class.
  give,        ///< Returns the child from the function.
  import,      ///< The module that the child names.
  import_all,  ///< Makes globals of the child's members.
};

struct Node {
  /// Bounds the recursion of everything that walks a tree.
  static constexpr int kMaxHeight = 300;

  explicit Node(Op kind, std::string_view label = {}) : op(kind), text(label) {}

  void add(Node child) {
    height = std::max(height, child.height + 1);
    if (height > kMaxHeight) throw Error("it is nested too deeply");
    children.push_back(std::move(child));
  }

  Op op;
  int height = 1;
  std::string text;
  std::vector<Node> children;
};

template <class... Children>
Node tree(Op op, Children... children) {
  Node node(op);
  node.children.reserve(sizeof...(children));
  (node.add(std::move(children)), ...);
  return node;
}

inline Node labelled(Op op, std::string_view text, Node child) {
  Node node(op, text);
  node.add(std::move(child));
  return node;
}

inline Node null_node() {
  return Node(Op::scalar, "null");
}

/// A list of the elements of `elements`, in any order and number.
inline Node any_number_of(Node elements) {
  return tree(Op::list, tree(Op::spread, tree(Op::either, std::move(elements), null_node())));
}

/// A loop whose variables are its own. `subject` is worked out where they are not yet in sight.
inline Node for_each(Node pattern, Node subject, Node body) {
  const Node hidden(Op::name, "<each>");
  Node inner =
      tree(Op::scope, tree(Op::declare, tree(Op::each, hidden), std::move(pattern)), std::move(body));
  return tree(Op::scope, tree(Op::declare, std::move(subject), hidden), tree(Op::loop, std::move(inner)));
}

/// A value about which nothing is known.
inline Node data_node() {
  return Node(Op::opaque);
}

}  // namespace ambit::languages::script
