#include "base/yaml.hpp"

#include <yaml.h>

#include <unordered_map>
#include <unordered_set>

#include "base/error.hpp"
#include "base/excerpt.hpp"
#include "base/text.hpp"

namespace ambit::yaml {
namespace {

constexpr int kDeepestNesting = 64;
constexpr size_t kMostCopiedBytes = size_t{64} << 20;

size_t weight(const Node& node) {
  size_t total = sizeof(Node) + node.text.size();
  for (const Node& item : node.items) total += weight(item);
  for (const Entry& entry : node.entries) total += weight(entry.key) + weight(entry.value);
  return total;
}

const char* as_text(const yaml_char_t* text) {
  return reinterpret_cast<const char*>(text);
}

/// libyaml's messages speak of its own state. This names the usual slip behind one.
std::string_view likely_slip(std::string_view source, size_t at) {
  const size_t start = source.substr(0, at).rfind('\n') + 1;
  const std::string_view line = source.substr(start, source.find('\n', start) - start);
  const std::string_view before = line.substr(0, at - start);
  if (before.ends_with('*')) return "; put text that starts with * in quotes";
  if (trim(before).empty() && contains(line.substr(0, before.size() + 1), '\t'))
    return "; indent with spaces, not tabs";
  if (line.starts_with("```")) return "; remove the Markdown fence";
  return contains(source.substr(0, at), "\u00A0")
             ? "; the file has a no-break space where a plain one may be meant"
             : "";
}

class Reader {
 public:
  explicit Reader(const Document& document) : document_(document) {
    const std::string_view text = without_bom(document.source);
    start_ = byte_ = document.source.size() - text.size();
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(text.data()), text.size());
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Node read_document() {
    Node root;
    while (advance() != YAML_STREAM_END_EVENT) {
      if (event_.type != YAML_DOCUMENT_START_EVENT) continue;
      advance();
      Node next = read_node(0);
      if (next.is_null()) continue;
      if (!root.is_null()) document_.fail(next, "a second YAML document starts here; use one per file");
      root = std::move(next);
    }
    return root;
  }

 private:
  yaml_event_type_t advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_)) return event_.type;
    const uint32_t at = parser_.error == YAML_READER_ERROR
                            ? static_cast<uint32_t>(parser_.problem_offset + start_)
                            : offset(parser_.problem_mark);
    const std::string_view problem = parser_.problem ? parser_.problem : "cannot be read";
    const std::string context = parser_.context ? concat(" ", parser_.context) : "";
    const std::string_view slip =
        parser_.error == YAML_READER_ERROR ? "; save the file as UTF-8" : likely_slip(document_.source, at);
    document_.fail(Node{.line = static_cast<uint32_t>(parser_.problem_mark.line + 1), .span = {at, at}},
                   concat(problem, context, slip));
  }

  /// libyaml counts characters, and spans count bytes.
  uint32_t offset(const yaml_mark_t& mark) {
    const std::string& source = document_.source;
    const auto inside_character = [&] { return byte_ < source.size() && (source[byte_] & 0xc0) == 0x80; };
    for (; character_ < mark.index && byte_ < source.size(); ++character_) {
      for (++byte_; inside_character();) ++byte_;
    }
    for (; character_ > mark.index && byte_ > start_; --character_) {
      for (--byte_; byte_ > start_ && inside_character();) --byte_;
    }
    return static_cast<uint32_t>(byte_);
  }

  Node read_node(int depth) {
    Node node{.line = static_cast<uint32_t>(event_.start_mark.line + 1)};
    node.span = {offset(event_.start_mark), offset(event_.end_mark)};
    if (depth > kDeepestNesting) document_.fail(node, "values are nested too deeply");

    std::string anchor;
    const auto note_anchor = [&](const yaml_char_t* name) { anchor = name ? as_text(name) : ""; };
    if (event_.type == YAML_ALIAS_EVENT) return read_alias(node);
    if (event_.type == YAML_SCALAR_EVENT) {
      note_anchor(event_.data.scalar.anchor);
      node.text.assign(as_text(event_.data.scalar.value), event_.data.scalar.length);
      node.plain = event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
      if (!node.plain || !is_one_of(node.text, {"", "~", "null"})) node.kind = Node::Kind::scalar;
    } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
      note_anchor(event_.data.sequence_start.anchor);
      node.kind = Node::Kind::list;
      node.plain = event_.data.sequence_start.style != YAML_FLOW_SEQUENCE_STYLE;
      while (advance() != YAML_SEQUENCE_END_EVENT) node.items.push_back(read_node(depth + 1));
    } else {
      note_anchor(event_.data.mapping_start.anchor);
      node.kind = Node::Kind::map;
      node.plain = event_.data.mapping_start.style != YAML_FLOW_MAPPING_STYLE;
      read_entries(node, depth);
    }
    node.span.end = offset(event_.end_mark);
    if (!anchor.empty()) anchors_[anchor] = copy(node, node);
    return node;
  }

  Node copy(const Node& original, const Node& at) {
    copied_ += weight(original);
    if (copied_ > kMostCopiedBytes) document_.fail(at, "aliases expand to too much data");
    return original;
  }

  Node read_alias(const Node& at) {
    const char* name = as_text(event_.data.alias.anchor);
    const auto found = anchors_.find(name);
    if (found == anchors_.end()) {
      document_.fail(at, concat("no anchor is named \"", name, "\"; put text that starts with * in quotes"));
    }
    return copy(found->second, at);
  }

  void read_entries(Node& map, int depth) {
    std::unordered_set<std::string> keys;
    std::vector<Node> merged;
    while (advance() != YAML_MAPPING_END_EVENT) {
      Node key = read_node(depth + 1);
      advance();
      Node value = read_node(depth + 1);
      if (key.is_list() || key.is_map())
        document_.fail(key, "a key must be text; put text with braces in quotes");
      if (!keys.insert(key.text).second)
        document_.fail(key, concat("the key \"", key.text, "\" is repeated"));
      if (!key.plain || key.text != "<<") {
        map.entries.push_back({std::move(key), std::move(value)});
      } else if (value.is_list()) {
        merged = std::move(value.items);
      } else {
        merged.push_back(std::move(value));
      }
    }
    for (Node& other : merged) {
      if (!other.is_map()) document_.fail(other, "<< merges maps only");
      for (Entry& entry : other.entries) {
        if (keys.insert(entry.key.text).second) map.entries.push_back(std::move(entry));
      }
    }
  }

  const Document& document_;
  yaml_parser_t parser_ = {};
  yaml_event_t event_ = {};
  std::unordered_map<std::string, Node> anchors_;
  size_t copied_ = 0;
  size_t start_ = 0;
  size_t byte_ = 0;
  size_t character_ = 0;
};

}  // namespace

const Node* Node::find(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (entry.key.text == key) return &entry.value;
  }
  return nullptr;
}

void Document::fail(const Node& at, std::string_view message) const {
  if (is_utf16(source)) throw Error(concat(file, ":", std::to_string(at.line), ": ", message));
  throw Error(point_at(file, source, at.span, message));
}

bool is_utf16(std::string_view source) {
  return source.starts_with("\xff\xfe") || source.starts_with("\xfe\xff");
}

Document parse(std::string file, std::string source) {
  Document document{std::move(file), std::move(source)};
  document.root = Reader(document).read_document();
  return document;
}

}  // namespace ambit::yaml
