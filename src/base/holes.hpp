#pragma once

#include <string>
#include <string_view>

// Text that is only partly known has holes in it. A hole is one of three bytes that UTF-8 never uses, so
// partly known text is an ordinary string, and input that contains such a byte only makes us less sure.

namespace ambit {

/// Any text at all.
inline constexpr char kAnyText = '\xff';
/// Part of one name: a number, a date, a hash, a file name. It has no slash, is not `..` and is no option.
inline constexpr char kAnyName = '\xfe';
/// A whole path component that stands for any number of folders, none included, like `**`.
inline constexpr char kAnyFolders = '\xfd';

inline constexpr std::string_view kHoles = "\xfd\xfe\xff";

constexpr bool is_hole(char c) {
  return static_cast<unsigned char>(c) >= static_cast<unsigned char>(kAnyFolders);
}

constexpr bool has_hole(std::string_view text) {
  for (const char c : text) {
    if (is_hole(c)) return true;
  }
  return false;
}

inline std::string any_text() {
  return {kAnyText};
}
inline std::string any_name() {
  return {kAnyName};
}

/// Turns a file glob into text with holes that stands for at least the same paths.
std::string glob_to_holes(std::string_view glob);

/// Whether filling the holes could give `text`, ignoring case.
bool could_be(std::string_view partly_known, std::string_view text);

/// The text for people to read: holes become `…`, `*` and `**`.
std::string show_holes(std::string_view text);

}  // namespace ambit
