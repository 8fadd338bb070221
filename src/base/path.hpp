#pragma once

#include <span>
#include <string>
#include <string_view>

// POSIX paths as text. Nothing here looks at the disk.

namespace ambit::path {

/// `name` taken from `folder`; an absolute `name` stands alone.
std::string join(std::string_view folder, std::string_view name);
/// An absolute path without `.`, `..`, doubled or trailing slashes.
std::string normalise(std::string_view absolute);
/// The folder of a normalised path. The root is its own parent.
std::string_view parent(std::string_view path);
/// The last component, trailing slashes aside.
std::string_view name(std::string_view path);
/// Whether `path` is `folder` or beneath it. Both are normalised; nothing is within an empty folder.
bool is_within(std::string_view path, std::string_view folder);
bool is_within_any(std::string_view path, std::span<const std::string> folders);
/// `path` as seen from `folder` (`.` for the folder itself), or unchanged if it lies elsewhere.
std::string_view relative_to(std::string_view path, std::string_view folder);

}  // namespace ambit::path
