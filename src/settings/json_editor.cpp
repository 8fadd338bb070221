#include "settings/json_editor.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "settings/json_edits.hpp"

namespace ambit::settings {
namespace {

Node new_value(std::string_view json, std::string key = "") {
  Node node = parse_json("the new value", std::string(json)).root;
  if (!node) throw Error("the new value is empty", Fault::internal);
  node.key = std::move(key);
  return node;
}

Path parent_of(const Path& path) {
  return {path.begin(), path.end() - 1};
}

}  // namespace

JsonEditor::JsonEditor(std::string file, std::string source)
    : document_(parse_json(std::move(file), std::move(source))) {}

const Node& JsonEditor::at(const Path& path) const {
  const Node* node = &document_.root;
  for (const Step& step : path) node = step.index ? &node->item(*step.index) : &(*node)[step.key];
  return *node;
}

void JsonEditor::set(const Path& path, std::string_view json) {
  Node value = new_value(json, path.empty() ? "" : path.back().key);
  const Node& old = at(path);
  if (same_value(old, value)) return;
  if (old || path.empty()) {
    replace_text(with_value(document_, old, value));
  } else {
    insert(parent_of(path), path.back().index ? Node::Kind::array : Node::Kind::object, {std::move(value)},
           kAtEnd);
  }
}

void JsonEditor::insert_members(const Path& object, std::span<const Member> members, size_t position) {
  std::vector<Node> children;
  for (const Member& member : members) children.push_back(new_value(member.json, member.key));
  insert(object, Node::Kind::object, std::move(children), position);
}

void JsonEditor::insert_items(const Path& array, std::span<const std::string> json_items, size_t position) {
  std::vector<Node> children;
  for (const std::string& item : json_items) children.push_back(new_value(item));
  insert(array, Node::Kind::array, std::move(children), position);
}

void JsonEditor::insert(const Path& container, Node::Kind kind, std::vector<Node> children, size_t position) {
  if (children.empty()) return;
  const bool is_array = kind == Node::Kind::array;
  if (!at(container)) set(container, is_array ? "[]" : "{}");
  const Node& node = at(container);
  if (node.kind != kind)
    document_.fail(node.span, is_array ? "expected a list here" : "expected an object here");
  replace_text(with_children(document_, node, children, position));
}

void JsonEditor::remove(const Path& path) {
  const Node& node = at(path);
  if (!node || path.empty()) return;
  // An earlier member of the same name would come into force if it stayed.
  remove_if(parent_of(path),
            [&](const Node& child) { return path.back().index ? &child == &node : child.key == node.key; });
}

void JsonEditor::remove_if(const Path& container, const std::function<bool(const Node&)>& chosen) {
  const Node& node = at(container);
  std::vector<bool> removed;
  removed.reserve(node.children.size());
  for (const Node& child : node.children) removed.push_back(chosen(child));
  if (std::find(removed.begin(), removed.end(), true) != removed.end()) {
    replace_text(without_children(document_, node, removed));
  }
}

void JsonEditor::remove_if_empty(const Path& path) {
  const Node& node = at(path);
  if (!node.is_array() && !node.is_object()) return;
  const std::string_view inside =
      std::string_view(text()).substr(node.span.begin + 1, node.span.end - node.span.begin - 2);
  if (trim(inside).empty()) remove(path);
}

void JsonEditor::replace_text(std::string text) {
  // Parsing again also proves that the edit left valid JSON.
  document_ = parse_json(document_.file, std::move(text));
}

}  // namespace ambit::settings
