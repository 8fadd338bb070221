#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/span.hpp"

// Hosts load front matter that YAML parsers refuse, such as a description with a colon in it, and one scalar
// may hold many rules, each of which needs its own position. So it is read here by its lines.

namespace ambit::audit {

struct Field {
  std::string key;
  Span key_span;
  Span value;  ///< From the colon to the end of its last line.
};

struct FrontMatter {
  std::vector<Field> fields;  ///< The top-level ones. None if the file has no front matter.
  uint32_t body = 0;          ///< Where the text after it begins.

  /// Null if there is none.
  const Field* find(std::string_view key) const;
};

FrontMatter read_front_matter(std::string_view text);

struct ListItem {
  std::string text;
  Span span;
};

/// The tools in a part of the text: a string with commas or spaces, quoted or not, or a YAML list.
std::vector<ListItem> read_tool_list(std::string_view text, Span part);

}  // namespace ambit::audit
