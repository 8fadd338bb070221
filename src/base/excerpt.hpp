#pragma once

#include <string>
#include <string_view>

#include "base/span.hpp"

namespace ambit {

/// One line of a source, safe to print, and the marks that go beneath a part of it.
struct Excerpt {
  size_t line = 1;  ///< Counted from 1, as is the column.
  size_t column = 1;
  std::string text;   ///< Cut to a window around the part if the line is long.
  std::string marks;  ///< Spaces, then carets.
};

Excerpt excerpt(std::string_view source, Span part);

/// "file:line:column: message", then the line and its carets.
std::string point_at(std::string_view file, std::string_view source, Span part, std::string_view message);

}  // namespace ambit
