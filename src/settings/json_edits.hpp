#pragma once

#include <span>
#include <string>
#include <vector>

#include "settings/json_tree.hpp"

// The text work beneath JsonEditor. Each function returns the document's new source.

namespace ambit::settings {

/// Puts `value` in the place of `old`, or makes it the root if the document has none.
std::string with_value(const JsonDocument& document, const Node& old, const Node& value);
std::string with_children(const JsonDocument& document, const Node& container, std::span<const Node> added,
                          size_t position);
/// `removed` has one flag for each child.
std::string without_children(const JsonDocument& document, const Node& container,
                             const std::vector<bool>& removed);

}  // namespace ambit::settings
