#include "machine/git/history.hpp"

#include <algorithm>
#include <set>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::machine::git {
namespace {

/// The header of a commit, or of a tag, whose one parent is what it tags.
struct Header {
  ObjectId tree;
  std::vector<ObjectId> parents;
  int64_t time = INT64_MAX;
};

Header read_header(const Objects& objects, const ObjectId& id, const Deadline& deadline) {
  const Object object = objects.read(id, deadline);
  Header header;
  if (object.type != Object::Type::commit && object.type != Object::Type::tag) return header;
  std::string_view rest = object.content;
  for (std::string_view line; !(line = take_until(rest, '\n')).empty();) {
    const std::string_view field = take_until(line, ' ');
    if (field == "tree") header.tree = from_hex(line);
    if (field == "parent" || field == "object") header.parents.push_back(from_hex(line));
    if (field == "committer") header.time = leading_number(trim(line.substr(line.rfind('>') + 1)));
  }
  return header;
}

std::string folder_of(std::string_view path) {
  return contains(path, '/') ? std::string(path::parent(path)) : "";
}

}  // namespace

ObjectId StagedChanges::Tree::child(std::string_view name) const {
  const auto found = children.find(name);
  return found == children.end() ? ObjectId() : found->second;
}

bool StagedChanges::includes(const IndexEntry& entry, const Deadline& deadline) {
  const Tree& tree = tree_of(folder_of(entry.path), deadline);
  return !tree.equals_index && tree.child(path::name(entry.path)) != entry.id;
}

const StagedChanges::Tree& StagedChanges::tree_of(const std::string& folder, const Deadline& deadline) {
  if (const auto known = trees_.find(folder); known != trees_.end()) return known->second;
  ObjectId id;
  if (!folder.empty()) {
    const Tree& parent = tree_of(folder_of(folder), deadline);
    if (parent.equals_index) return parent;
    id = parent.child(concat(path::name(folder), "/"));
  } else if (!head_.empty()) {
    id = read_header(*objects_, head_, deadline).tree;
  }
  return trees_.emplace(folder, read_tree(folder, id, deadline)).first->second;
}

StagedChanges::Tree StagedChanges::read_tree(const std::string& folder, const ObjectId& id,
                                             const Deadline& deadline) const {
  if (id.empty()) return {};
  if (index_->cached_tree(folder) == id) return {.equals_index = true};
  const Object object = objects_->read(id, deadline);
  require(object.type == Object::Type::tree);
  Tree tree;
  for (Cursor cursor(object.content); !cursor.at_end();) {
    // The slash keeps a folder apart from a file that had its name.
    const bool is_folder = S_ISDIR(leading_number(cursor.until(' '), 8));
    const std::string name = concat(cursor.until('\0'), is_folder ? "/" : "");
    tree.children.emplace(name, cursor.take(id.size()));
  }
  return tree;
}

bool is_reachable(const Objects& objects, const ObjectId& commit, std::vector<ObjectId> tips,
                  const Deadline& deadline) {
  std::set<ObjectId> seen(tips.begin(), tips.end());
  if (seen.contains(commit)) return true;
  const int64_t commit_time = read_header(objects, commit, deadline).time;
  while (!tips.empty()) {
    const Header header = read_header(objects, tips.back(), deadline);
    tips.pop_back();
    if (header.time < commit_time) continue;
    for (const ObjectId& parent : header.parents) {
      if (parent == commit) return true;
      if (seen.insert(parent).second) tips.push_back(parent);
    }
  }
  return false;
}

}  // namespace ambit::machine::git
