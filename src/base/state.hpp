#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "base/text.hpp"

namespace ambit {

/// A file or folder of Ambit's own state: the log, approvals, backups, install records. It follows from HOME
/// alone, because a repository can set a hook's other variables.
inline std::string state_path(std::string_view home, std::string_view name) {
  return concat(home, "/.local/state/ambit/", name);
}

/// Whether a stored record has this version of its format.
inline bool has_version(const json::Value& record, int version) {
  const json::Value& stored = json::member(record, "version");
  return stored.IsInt() && stored.GetInt() == version;
}

}  // namespace ambit
