#include "settings/toml_tree.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/excerpt.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"

namespace ambit::settings {
namespace {

class Converter {
 public:
  explicit Converter(std::string_view source) : source_(source) {
    for (size_t at = source.size() - without_bom(source).size(); at < source.size(); ++at) {
      if ((source[at] & 0xc0) != 0x80) offsets_.push_back(at);
      if (source[at] == '\n') line_starts_.push_back(offsets_.size());
    }
    offsets_.push_back(source.size());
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
    const size_t start = line_starts_[std::clamp<size_t>(position.line, 1, line_starts_.size()) - 1];
    return offsets_[std::min(start + std::max(position.column, 1U) - 1, offsets_.size() - 1)];
  }

  std::string_view source_;
  std::vector<uint32_t> offsets_;       ///< Of each character, and of the end.
  std::vector<size_t> line_starts_{0};  ///< In characters.
};

}  // namespace

Node parse_toml(const std::string& file, std::string_view source) {
  refuse_utf16(file, source);
  const Converter converter(source);
  try {
    return converter.convert(parse_toml_table(source));
  } catch (const toml::parse_error& error) {
    throw Error(point_at(file, source, converter.span_of(error.source()), error.description()));
  }
}

}  // namespace ambit::settings
