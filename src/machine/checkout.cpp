#include "machine/checkout.hpp"

#include <climits>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::machine {
namespace {

/// The path that a one-line file gives after `prefix`. A relative one starts at the file's folder.
std::string path_in_file(const Machine& machine, const std::string& file, std::string_view prefix) {
  const std::string text = machine.read(file, PATH_MAX).value_or("");
  if (text.empty() || !text.starts_with(prefix)) return "";
  return path::normalise(path::join(path::parent(file), trim(std::string_view(text).substr(prefix.size()))));
}

}  // namespace

std::string find_checkout(const Machine& machine, std::string folder) {
  if (!folder.starts_with('/')) return "";
  // One string serves for each folder's marker in turn.
  folder.append(folder == "/" ? ".git" : "/.git");
  while (machine.type(folder) == FileType::missing) {
    const size_t last = folder.rfind('/');
    if (last == 0) return "";
    const size_t before = folder.rfind('/', last - 1);
    folder.erase(before, last - before);
  }
  folder.resize(path::parent(folder).size());
  return folder;
}

std::string git_folder(const Machine& machine, const std::string& top) {
  std::string marker = path::join(top, ".git");
  switch (machine.type(marker)) {
    case FileType::directory:
    case FileType::symlink: return marker;
    case FileType::file: return path_in_file(machine, marker, "gitdir:");
    default: return "";
  }
}

std::string common_git_folder(const Machine& machine, const std::string& top) {
  const std::string marker = path::join(top, ".git");
  std::string own = git_folder(machine, top);
  if (own.empty() || own == marker) return own;
  const std::string_view registry = path::parent(own);
  const bool is_linked =
      path::name(registry) == "worktrees" && path_in_file(machine, own + "/gitdir", "") == marker;
  return is_linked ? std::string(path::parent(registry)) : marker;
}

GitFolders git_folders(const Machine& machine, const std::string& top) {
  const std::string own = git_folder(machine, top);
  const std::string common = own.empty() ? "" : path_in_file(machine, own + "/commondir", "");
  return {own, common.empty() ? own : common};
}

}  // namespace ambit::machine
