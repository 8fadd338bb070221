#pragma once

#include <string>
#include <string_view>

#include "settings/json_tree.hpp"

namespace ambit::settings {

/// TOML as the same tree as JSON, with a table's members in file order. Throws, pointing at the fault.
Node parse_toml(const std::string& file, std::string_view source);

}  // namespace ambit::settings
