#include "settings/made.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/path.hpp"
#include "base/state.hpp"
#include "settings/json_tree.hpp"

namespace ambit::settings {
namespace {

std::string mark_of(std::string_view home, std::string_view path) {
  return state_path(home, concat("made/", sha256(path).substr(0, 16)));
}

bool exists(const std::string& path) {
  struct stat status = {};
  return ::lstat(path.c_str(), &status) == 0;
}

/// Some formats need a version, and lists of permissions even if they are empty. Other empty lists may
/// restrict.
bool sets_nothing(const Node& member) {
  const auto is_empty_list = [](const Node& list) { return list.is_array() && list.children.empty(); };
  if (member.key == "version") return member.kind == Node::Kind::number;
  return member.key == "permissions" && member.is_object() &&
         std::ranges::all_of(member.children, is_empty_list);
}

}  // namespace

void note_making(std::string_view home, const std::string& file) {
  try {
    make_folders(state_path(home, "made"), 0700);
  } catch (const Error&) {
    return;  // All that this costs is an empty file or folder, later.
  }
  for (std::string path = file; path != path::parent(path) && !exists(path);
       path = std::string(path::parent(path)))
    const Descriptor mark(::open(mark_of(home, path).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
}

void remove_made_folders(std::string_view home, const std::string& file) {
  std::string path = file;
  do {
    ::unlink(mark_of(home, path).c_str());
    path = std::string(path::parent(path));
  } while (exists(mark_of(home, path)) && ::rmdir(path.c_str()) == 0);
}

void remove_if_hollow(FileChange& change, std::string_view home) {
  const std::string text = change.text();
  if (!change.changes() || !text.starts_with('{') || !exists(mark_of(home, change.path))) return;
  const JsonDocument document = parse_json(change.path, text);
  if (!document.first_comment && std::ranges::all_of(document.root.children, sets_nothing))
    change.after.reset();
}

}  // namespace ambit::settings
