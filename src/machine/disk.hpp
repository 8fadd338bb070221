#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>
#include <vector>

#include "machine/machine.hpp"

// The system calls behind the real machine. None throws, and none waits on a pipe or a device.

namespace ambit::machine::disk {

FileType type_of(const struct stat& status);
/// `missing` also for a path that cannot be looked at; `errno` says why.
FileType type(const std::string& path);
std::string link_target(const std::string& path);
/// A folder's entries, sorted by name, or nothing, with `errno` set, if it cannot be read.
std::optional<std::vector<Entry>> list(const std::string& folder);
/// Up to `limit` bytes from the start of a regular file.
std::optional<std::string> read(const std::string& path, size_t limit);
std::optional<int64_t> birth_time(const std::string& path);

}  // namespace ambit::machine::disk
