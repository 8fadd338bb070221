#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "settings/json_tree.hpp"

namespace ambit::settings {

/// A member's name, or an item's index.
struct Step {
  Step(const char* name) : key(name) {}
  Step(std::string_view name) : key(name) {}
  Step(std::string name) : key(std::move(name)) {}
  Step(size_t position) : index(position) {}

  std::string key;
  std::optional<size_t> index;
};

/// The way from the root to a value: `{"permissions", "allow"}`.
using Path = std::vector<Step>;

struct Member {
  std::string key;
  std::string json;
};

/// Changes JSON by the smallest edits to its text, so that comments, order, indentation and line ends stay.
///
/// New values are given as JSON text in any layout (see json::quote and json::Writer), and take the file's.
/// Containers missing on the way are made; a value of the wrong type on the way is an error. Each edit takes
/// time in proportion to the file, so pass many entries in one call. An edit invalidates all nodes.
class JsonEditor {
 public:
  static constexpr size_t kAtEnd = -1;

  /// Empty text is a new file. Throws if the text does not parse.
  JsonEditor(std::string file, std::string source);

  const JsonDocument& document() const { return document_; }
  const std::string& text() const { return document_.source; }
  const Node& at(const Path& path) const;

  /// Replaces a value where it stands, or adds a last member. Does nothing if the value is the same.
  void set(const Path& path, std::string_view json);
  /// Adds members before the one at `position`. The caller sees to it that their names are new.
  void insert_members(const Path& object, std::span<const Member> members, size_t position = kAtEnd);
  void insert_items(const Path& array, std::span<const std::string> json_items, size_t position = kAtEnd);

  /// Removes a member or item, if it is there.
  void remove(const Path& path);
  /// Removes the chosen members or items of a container, if it is there. Asks about each once, in order.
  void remove_if(const Path& container, const std::function<bool(const Node&)>& chosen);
  /// Removes a container that holds nothing, not even a comment.
  void remove_if_empty(const Path& path);

 private:
  void insert(const Path& container, Node::Kind kind, std::vector<Node> children, size_t position);
  void replace_text(std::string text);

  JsonDocument document_;
};

}  // namespace ambit::settings
