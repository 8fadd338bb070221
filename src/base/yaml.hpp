#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/span.hpp"

namespace ambit::yaml {

struct Entry;

/// A YAML value with its position. Scalars stay text, so `0447` and `no` mean what was typed.
struct Node {
  enum class Kind { null, scalar, list, map };

  Kind kind = Kind::null;
  bool plain = false;  ///< An unquoted scalar, or a list or map in block style.
  uint32_t line = 1;
  Span span;  ///< In `Document::source`.
  std::string text;
  std::vector<Node> items;
  std::vector<Entry> entries;  ///< In file order.

  bool is_null() const { return kind == Kind::null; }
  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }
  const Node* find(std::string_view key) const;
};

struct Entry {
  Node key;
  Node value;
};

struct Document {
  std::string file;
  std::string source;
  Node root;

  /// Throws an error that points at the node.
  [[noreturn]] void fail(const Node& at, std::string_view message) const;
};

/// Such text parses, but its nodes' spans mean nothing.
bool is_utf16(std::string_view source);

/// Parses one document, resolving aliases and `<<`. Throws on bad syntax, a repeated key, a second document,
/// deep nesting and alias bombs.
Document parse(std::string file, std::string source);

}  // namespace ambit::yaml
