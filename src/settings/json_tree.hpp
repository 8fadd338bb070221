#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/span.hpp"

namespace ambit::settings {

/// A JSON value and where it stands in its file. Looking up what is not there gives a `missing` node, so
/// lookups can be chained: `root["permissions"]["allow"].children`.
struct Node {
  enum class Kind : uint8_t { missing, null, boolean, number, string, array, object };

  Kind kind = Kind::missing;
  std::string text;               ///< A string's decoded text; a number, boolean or null as written.
  std::vector<Node> children;     ///< Items or members, in file order.
  std::string key;                ///< A member's decoded name.
  Span span;                      ///< The value.
  Span key_span;                  ///< A member's name, quotes included. For an item, empty, where it begins.
  std::optional<uint32_t> comma;  ///< Where the comma after the value is.

  explicit operator bool() const { return kind != Kind::missing; }
  bool is_string() const { return kind == Kind::string; }
  bool is_array() const { return kind == Kind::array; }
  bool is_object() const { return kind == Kind::object; }
  bool is_true() const { return kind == Kind::boolean && text == "true"; }
  bool is_false() const { return kind == Kind::boolean && text == "false"; }

  /// A member. Of repeated names the last counts, as in the hosts' own parsers.
  const Node& operator[](std::string_view name) const;
  const Node& item(size_t index) const;
};

/// Whether two values are the same, whatever their layout. The order of members counts.
bool same_value(const Node& left, const Node& right);

struct JsonDocument {
  std::string file;
  std::string source;
  Node root;  ///< Missing if there is nothing but space and comments.
  std::optional<Span> first_comment;
  std::optional<Span> first_trailing_comma;

  /// Throws an error that points at the part.
  [[noreturn]] void fail(Span at, std::string_view message) const;
  /// Throws if there is a comment or a trailing comma.
  void require_plain_json() const;
};

/// Whether UTF-8 never uses the byte.
constexpr bool is_stray_byte(char c) {
  return static_cast<unsigned char>(c) >= 0xf5;
}

/// Throws if the file is in UTF-16, which no host reads.
void refuse_utf16(std::string_view file, std::string_view source);

/// Parses JSON that may have comments, trailing commas and a byte order mark. Throws, pointing at the fault.
JsonDocument parse_json(std::string file, std::string source);

}  // namespace ambit::settings
