#pragma once

#include <string>
#include <string_view>

#include "catalog/mode.hpp"

// The command line and the library read their callers' choices in the same way.

namespace ambit::policy {

/// The path taken from the working directory, and normalised.
std::string absolute_path(std::string_view path);
/// Throws unless the text is four octal digits. `source` is the option or variable that gave it.
Mode parse_mode(std::string_view text, std::string_view source);

}  // namespace ambit::policy
