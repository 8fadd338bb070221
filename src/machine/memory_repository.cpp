#include "machine/memory_repository.hpp"

#include <algorithm>

#include "base/path.hpp"

namespace ambit::machine {
namespace {

using State = UnsavedFile::State;

bool is_skipped(const UnsavedFile& file, const Repository::Skip& skip) {
  if (!skip || (file.state != State::untracked && file.state != State::ignored)) return false;
  const std::string_view path = file.path;
  for (size_t slash = path.find('/'); slash != path.npos; slash = path.find('/', slash + 1)) {
    if (skip(path.substr(0, slash), true, file.state)) return true;
  }
  return skip(path, false, file.state);
}

}  // namespace

Unsaved MemoryRepository::unsaved(std::string_view path, const Skip& skip) const {
  Unsaved found{{}, readable};
  for (const UnsavedFile& file : unsaved_files) {
    if ((path.empty() || path::is_within(file.path, path)) && !is_skipped(file, skip))
      found.files.push_back(file);
  }
  return found;
}

bool MemoryRepository::is_ignored(std::string_view path, bool /*is_folder*/) const {
  return path::is_within_any(path, ignored);
}

std::optional<std::vector<std::string>> MemoryRepository::tracked(std::string_view path) const {
  if (!readable) return std::nullopt;
  std::vector<std::string> found;
  for (const std::string& file : tracked_files) {
    if (path.empty() || path::is_within(file, path)) found.push_back(file);
  }
  return found;
}

bool MemoryRepository::is_kept_elsewhere(const std::string& ref) const {
  return std::find(refs_kept_elsewhere.begin(), refs_kept_elsewhere.end(), ref) != refs_kept_elsewhere.end();
}

}  // namespace ambit::machine
