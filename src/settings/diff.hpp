#pragma once

#include <string>
#include <string_view>

namespace ambit::settings {

/// The hunks of a unified diff, with three lines of context. Empty if the texts are the same.
std::string diff_lines(std::string_view before, std::string_view after);

}  // namespace ambit::settings
