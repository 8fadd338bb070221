#pragma once

#include <string>
#include <string_view>

#include "languages/script/value.hpp"

// The string and path functions of both languages, on text that may have holes.

namespace ambit::languages::script {

using TextFunction = std::string (*)(std::string_view);
using TextOperator = std::string (*)(std::string_view, std::string_view);

Texts transform(Texts texts, TextFunction function);
/// The operator applied to every pair.
Texts cross(const Texts& lefts, const Texts& rights, TextOperator function);

std::string end_to_end(std::string_view left, std::string_view right);
/// Unknown text that is no more able to leave its folder than `text` is.
std::string altered(std::string_view text);

/// An absolute `name` stands alone, and so does one that could be absolute.
std::string join_paths(std::string_view folder, std::string_view name);
std::string append_paths(std::string_view folder, std::string_view name);
std::string parent_of(std::string_view path);
std::string base_name_of(std::string_view path);
std::string without_suffix(std::string_view path);
/// `folder/**/*`.
std::string anything_beneath(std::string_view folder);
/// The scheme of a URL, or nothing.
std::string_view scheme_of(std::string_view text);

std::string join_urls(std::string_view base, std::string_view reference);

/// A stretch of a format string, and the field after it.
struct FormatPiece {
  std::string text;
  bool has_field = false;
  std::string field;      ///< A name, a position, or empty for the next argument.
  bool is_plain = false;  ///< Whether the argument appears as it is.
};
/// Cuts up the left side of Python's `%`.
std::vector<FormatPiece> percent_pieces(std::string_view format);
/// Cuts up the subject of Python's `str.format`.
std::vector<FormatPiece> brace_pieces(std::string_view format);

}  // namespace ambit::languages::script
