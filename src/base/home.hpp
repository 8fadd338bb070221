#pragma once

#include <string>
#include <string_view>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit {

/// The path with a leading `~` replaced by the home folder.
inline std::string with_home(std::string_view path, std::string_view home) {
  return path == "~" || path.starts_with("~/") ? concat(home, path.substr(1)) : std::string(path);
}

/// The reverse, for people to read.
inline std::string with_tilde(std::string_view path, std::string_view home) {
  return home != "/" && path::is_within(path, home) ? concat("~", path.substr(home.size()))
                                                    : std::string(path);
}

}  // namespace ambit
