#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace ambit {

/// The path with a leading `~` replaced by the home folder.
inline std::string with_home(std::string_view path, std::string_view home) {
  return path == "~" || path.starts_with("~/") ? concat(home, path.substr(1)) : std::string(path);
}

}  // namespace ambit
