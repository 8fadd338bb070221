#include "machine/memory_machine.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::machine {
namespace {

constexpr int kMostLinks = 40;

}  // namespace

MemoryMachine::MemoryMachine() {
  nodes_["/"].type = FileType::directory;
}

MemoryMachine::Node& MemoryMachine::add(const std::string& path, FileType type) {
  if (path != "/") {
    std::vector<Entry>& siblings = add(std::string(path::parent(path)), FileType::directory).entries;
    const std::string name(path::name(path));
    auto place = std::partition_point(siblings.begin(), siblings.end(),
                                      [&](const Entry& entry) { return entry.name < name; });
    if (place == siblings.end() || place->name != name) place = siblings.insert(place, {name, type});
    place->type = type;
  }
  Node& node = nodes_[path];
  node.type = type;
  return node;
}

void MemoryMachine::add_folder(const std::string& path) {
  add(path, FileType::directory);
}

void MemoryMachine::add_file(const std::string& path, std::string content, int64_t birth_time) {
  Node& node = add(path, FileType::file);
  node.content = std::move(content);
  node.birth_time = birth_time;
}

void MemoryMachine::add_link(const std::string& path, std::string target) {
  add(path, FileType::symlink).content = std::move(target);
}

MemoryRepository& MemoryMachine::add_checkout(const std::string& top) {
  if (!repositories_.contains(top)) {
    for (const char* folder : {"hooks", "objects", "refs"}) add_folder(concat(top, "/.git/", folder));
    for (const char* file : {"HEAD", "config", "index"}) add_file(concat(top, "/.git/", file));
  }
  return repositories_[top];
}

MemoryRepository& MemoryMachine::add_worktree(const std::string& main_top, const std::string& top) {
  const std::string own_folder = concat(main_top, "/.git/worktrees/", path::name(top));
  add_file(own_folder + "/gitdir", top + "/.git\n");
  add_file(own_folder + "/commondir", "../..\n");
  add_file(top + "/.git", concat("gitdir: ", own_folder, "\n"));
  return repositories_[top];
}

const MemoryMachine::Node& MemoryMachine::find(const std::string& path, LastLink last_link) const {
  std::string reached = "/";
  std::string pending = path;
  for (int links = 0; !pending.empty();) {
    std::string_view rest = pending;
    const std::string next = path::normalise(path::join(reached, take_until(rest, '/')));
    const bool is_last = !contains(pending, '/');
    const auto found = nodes_.find(next);
    if (found == nodes_.end()) return missing_;
    const Node& node = found->second;
    if (node.type == FileType::symlink && (!is_last || last_link == LastLink::follow)) {
      if (++links > kMostLinks) return missing_;
      if (node.content.starts_with('/')) reached = "/";
      pending = is_last ? node.content : concat(node.content, "/", rest);
    } else {
      if (!is_last && node.type != FileType::directory) return missing_;
      reached = next;
      pending = std::string(rest);
    }
  }
  return nodes_.at(reached);
}

FileType MemoryMachine::type(const std::string& path) const {
  return find(path, LastLink::keep).type;
}

std::string MemoryMachine::link_target(const std::string& path) const {
  const Node& node = find(path, LastLink::keep);
  return node.type == FileType::symlink ? node.content : "";
}

const std::vector<Entry>& MemoryMachine::list(const std::string& folder) const {
  return find(folder, LastLink::follow).entries;
}

std::optional<std::string> MemoryMachine::read(const std::string& path, size_t limit) const {
  const Node& node = find(path, LastLink::follow);
  if (node.type != FileType::file) return std::nullopt;
  return node.content.substr(0, limit);
}

std::optional<int64_t> MemoryMachine::birth_time(const std::string& path) const {
  const Node& node = find(path, LastLink::keep);
  if (node.type == FileType::missing) return std::nullopt;
  return node.birth_time;
}

const Repository* MemoryMachine::repository(const std::string& top) const {
  const auto found = repositories_.find(top);
  return found == repositories_.end() ? nullptr : &found->second;
}

}  // namespace ambit::machine
