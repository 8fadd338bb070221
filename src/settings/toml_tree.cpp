#include "settings/toml_tree.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/excerpt.hpp"
#include "base/toml.hpp"

namespace ambit::settings {
namespace {

class Converter {
 public:
  explicit Converter(std::string_view source) : source_(source) {
    line_starts_.push_back(source.starts_with("\xef\xbb\xbf") ? 3 : 0);
    for (size_t at = 0; (at = source.find('\n', at)) != source.npos;) line_starts_.push_back(++at);
  }

  Span span_of(const toml::source_region& region) const {
    return {offset_of(region.begin), offset_of(region.end)};
  }

  Node convert(const toml::node& value) const {
    Node node{.span = span_of(value.source())};
    if (const toml::table* table = value.as_table()) {
      node.kind = Node::Kind::object;
      for (const auto& [key, member] : *table) {
        Node& child = node.children.emplace_back(convert(member));
        child.key = key.str();
        child.key_span = span_of(key.source());
      }
      std::sort(node.children.begin(), node.children.end(),
                [](const Node& a, const Node& b) { return a.key_span.begin < b.key_span.begin; });
    } else if (const toml::array* array = value.as_array()) {
      node.kind = Node::Kind::array;
      for (const toml::node& item : *array) node.children.push_back(convert(item));
    } else if (const auto* text = value.as_string()) {
      node.kind = Node::Kind::string;
      node.text = text->get();
    } else {
      node.kind = value.is_boolean() ? Node::Kind::boolean : Node::Kind::number;
      node.text = source_.substr(node.span.begin, node.span.end - node.span.begin);
    }
    return node;
  }

 private:
  /// Columns count characters, from 1.
  uint32_t offset_of(toml::source_position position) const {
    size_t at = line_starts_[std::clamp<size_t>(position.line, 1, line_starts_.size()) - 1];
    for (size_t column = 1; column < position.column && at < source_.size(); ++column) {
      do ++at;
      while (at < source_.size() && (source_[at] & 0xc0) == 0x80);
    }
    return static_cast<uint32_t>(at);
  }

  std::string_view source_;
  std::vector<size_t> line_starts_;
};

}  // namespace

Node parse_toml(const std::string& file, std::string_view source) {
  const Converter converter(source);
  try {
    return converter.convert(toml::parse(source));
  } catch (const toml::parse_error& error) {
    throw Error(point_at(file, source, converter.span_of(error.source()), error.description()));
  }
}

}  // namespace ambit::settings
