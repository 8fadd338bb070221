#include "settings/json_tree.hpp"

#include <rapidjson/error/en.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/excerpt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace ambit::settings {
namespace {

constexpr int kMaxDepth = 200;

const Node& missing() {
  static const Node node;
  return node;
}

/// A file in Latin-1 may hold bytes that UTF-8 never uses, and that patterns take for wildcards. Hosts read
/// each as U+FFFD.
std::string without_stray_bytes(std::string_view text) {
  std::string clean;
  for (const char c : text) is_stray_byte(c) ? clean += "\xef\xbf\xbd" : clean += c;
  return clean;
}

/// Finds the structure and its positions, which RapidJSON does not keep. RapidJSON decodes the scalars.
class Parser {
 public:
  explicit Parser(JsonDocument& document) : document_(document), text_(document.source) {}

  void parse() {
    at_ = text_.size() - without_bom(text_).size();
    skip_space();
    if (at_ < text_.size()) value(document_.root, 0);
    skip_space();
    if (at_ < text_.size()) fail("unexpected text after the JSON value");
  }

 private:
  [[noreturn]] void fail(std::string_view message) const { document_.fail({at_, at_ + 1}, message); }
  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  bool accept(char c) {
    skip_space();
    if (peek() != c) return false;
    ++at_;
    return true;
  }

  void skip_space() {
    while (true) {
      while (contains(" \t\r\n", peek())) ++at_;
      const std::string_view rest = text_.substr(at_);
      size_t length = 0;
      if (rest.starts_with("//")) {
        length = std::min(rest.find_first_of("\r\n"), rest.size());
      } else if (rest.starts_with("/*")) {
        length = rest.find("*/", 2);
        if (length == rest.npos) fail("this comment is never closed");
        length += 2;
      } else {
        return;
      }
      const Span comment{at_, static_cast<uint32_t>(at_ + length)};
      if (!document_.first_comment) document_.first_comment = comment;
      at_ = comment.end;
    }
  }

  void value(Node& node, int depth) {
    if (depth > kMaxDepth) fail("nested more than 200 levels deep");
    skip_space();
    node.span.begin = at_;
    if (accept('{')) {
      node.kind = Node::Kind::object;
      children(node, '}', depth);
    } else if (accept('[')) {
      node.kind = Node::Kind::array;
      children(node, ']', depth);
    } else if (peek() == '"') {
      node.kind = Node::Kind::string;
      node.text = string();
    } else {
      literal(node);
    }
    node.span.end = at_;
  }

  void children(Node& parent, char closer, int depth) {
    while (!accept(closer)) {
      if (at_ == text_.size()) document_.fail({parent.span.begin, parent.span.begin}, "this is never closed");
      if (!parent.children.empty() && !parent.children.back().comma) {
        fail(concat("expected a comma or ", std::string(1, closer)));
      }
      Node& child = parent.children.emplace_back();
      child.key_span = {at_, at_};
      if (parent.is_object()) key(child);
      value(child, depth + 1);
      if (accept(',')) child.comma = at_ - 1;
    }
    const auto comma = parent.children.empty() ? std::nullopt : parent.children.back().comma;
    if (comma && !document_.first_trailing_comma) document_.first_trailing_comma = {*comma, *comma + 1};
  }

  void key(Node& member) {
    if (peek() != '"') fail("expected a name in double quotes");
    member.key = string();
    member.key_span.end = at_;
    if (!accept(':')) fail("expected a colon");
  }

  std::string string() {
    const uint32_t begin = at_++;
    bool plain = true;
    for (; peek() != '"'; at_ += peek() == '\\' ? 2 : 1) {
      if (at_ >= text_.size() || peek() == '\n')
        document_.fail({begin, begin}, "this string is never closed");
      plain = plain && peek() != '\\' && static_cast<unsigned char>(peek()) >= ' ';
    }
    ++at_;
    return without_stray_bytes(plain ? text_.substr(begin + 1, at_ - begin - 2) : json::text(decode(begin)));
  }

  void literal(Node& node) {
    const uint32_t begin = at_;
    while (is_name_char(peek()) || contains("+-.", peek())) ++at_;
    if (at_ == begin) fail("expected a value");
    node.text = text_.substr(begin, at_ - begin);
    const json::Document scalar = decode(begin);
    node.kind = scalar.IsNull()   ? Node::Kind::null
                : scalar.IsBool() ? Node::Kind::boolean
                                  : Node::Kind::number;
  }

  json::Document decode(uint32_t begin) const {
    json::Document scalar;
    scalar.Parse(text_.data() + begin, at_ - begin);
    if (scalar.HasParseError()) document_.fail({begin, at_}, GetParseError_En(scalar.GetParseError()));
    return scalar;
  }

  JsonDocument& document_;
  std::string_view text_;
  uint32_t at_ = 0;
};

}  // namespace

const Node& Node::operator[](std::string_view name) const {
  if (!is_object()) return missing();
  const auto found =
      std::find_if(children.rbegin(), children.rend(), [&](const Node& child) { return child.key == name; });
  return found == children.rend() ? missing() : *found;
}

const Node& Node::item(size_t index) const {
  return is_array() && index < children.size() ? children[index] : missing();
}

bool same_value(const Node& left, const Node& right) {
  return left.kind == right.kind && left.text == right.text &&
         std::equal(left.children.begin(), left.children.end(), right.children.begin(), right.children.end(),
                    [](const Node& a, const Node& b) { return a.key == b.key && same_value(a, b); });
}

void JsonDocument::fail(Span at, std::string_view message) const {
  throw Error(point_at(file, source, at, message));
}

void JsonDocument::require_plain_json() const {
  if (first_comment) fail(*first_comment, "this file must be plain JSON, which has no comments");
  if (first_trailing_comma) {
    fail(*first_trailing_comma, "this file must be plain JSON, which has no comma after the last entry");
  }
}

void refuse_utf16(std::string_view file, std::string_view source) {
  if (source.starts_with("\xff\xfe") || source.starts_with("\xfe\xff") || contains(source.substr(0, 2), '\0'))
    throw Error(concat(file, " is saved as UTF-16; save it as UTF-8"));
}

JsonDocument parse_json(std::string file, std::string source) {
  refuse_utf16(file, source);
  JsonDocument document{std::move(file), std::move(source)};
  Parser(document).parse();
  return document;
}

}  // namespace ambit::settings
