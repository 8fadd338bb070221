#include "base/path.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::path {

std::string join(std::string_view folder, std::string_view name) {
  if (name.starts_with('/') || folder.empty()) return std::string(name);
  return concat(folder, folder.ends_with('/') ? "" : "/", name);
}

std::string normalise(std::string_view absolute) {
  std::string result;
  result.reserve(absolute.size());
  while (!absolute.empty()) {
    const std::string_view component = take_until(absolute, '/');
    if (component == "..") {
      if (!result.empty()) result.resize(result.rfind('/'));
    } else if (!component.empty() && component != ".") {
      result += '/';
      result += component;
    }
  }
  if (result.empty()) result = "/";
  return result;
}

std::string_view parent(std::string_view path) {
  const size_t slash = path.rfind('/');
  if (slash == path.npos) return ".";
  return path.substr(0, slash == 0 ? 1 : slash);
}

std::string_view name(std::string_view path) {
  while (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  return path.substr(path.rfind('/') + 1);
}

bool is_within(std::string_view path, std::string_view folder) {
  if (folder.empty() || !path.starts_with(folder)) return false;
  return path.size() == folder.size() || path[folder.size()] == '/' || folder == "/";
}

bool is_within_any(std::string_view path, std::span<const std::string> folders) {
  return std::ranges::any_of(folders, [&](const std::string& folder) { return is_within(path, folder); });
}

std::string_view relative_to(std::string_view path, std::string_view folder) {
  if (!is_within(path, folder)) return path;
  if (path.size() == folder.size()) return ".";
  return path.substr(folder == "/" ? 1 : folder.size() + 1);
}

}  // namespace ambit::path
