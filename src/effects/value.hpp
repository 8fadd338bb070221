#pragma once

#include <cstdint>
#include <string>

#include "base/holes.hpp"

namespace ambit::effects {

/// What is known of a value besides its text.
using Traits = uint16_t;

inline constexpr Traits kFileContent = 1 << 0;
inline constexpr Traits kSecret = 1 << 1;      ///< From a secret file or the whole environment.
inline constexpr Traits kCredential = 1 << 2;  ///< From a secret-named variable or a tool that prints tokens.
inline constexpr Traits kDownload = 1 << 3;
inline constexpr Traits kCommitted = 1 << 13;  ///< A file as some commit has it.
/// The traits that pass through any program, from what it reads to what it writes.
inline constexpr Traits kOrigins = kFileContent | kSecret | kCredential | kDownload | kCommitted;

inline constexpr Traits kOwnJob = 1 << 4;         ///< The id of a process that this call started.
inline constexpr Traits kGenerated = 1 << 5;      ///< Its holes are a fresh name or number, not a wildcard.
inline constexpr Traits kUnmatchedGlob = 1 << 6;  ///< Still a glob. As a path, it stands for what may match.
inline constexpr Traits kTempSweep = 1 << 7;      ///< Matched by a wildcard directly in a shared temp folder.
inline constexpr Traits kEveryEntry = 1 << 8;     ///< Matched by a lone `*`, along with all its neighbours.
inline constexpr Traits kNotHidden = 1 << 9;      ///< Its holes stand for no name that starts with a dot.
inline constexpr Traits kSomeLines = 1 << 10;     ///< Really any number of these lines, none included.
inline constexpr Traits kMayBeRooted = 1 << 11;   ///< What precedes its first slash may be empty.
inline constexpr Traits kCurrentBranch = 1 << 12;  ///< Its hole is the name of the branch that git is on.
inline constexpr Traits kWholeFile = 1 << 14;      ///< Its hole is one file's content, unchanged.
inline constexpr Traits kFiltered = 1 << 15;  ///< Its holes stand for files that pass a `Session::filters`.
/// The traits that say which files a list of names leaves out.
inline constexpr Traits kNarrowed = kNotHidden | kFiltered;

/// A word, a variable's value or a stream's content, as far as it is known.
struct Value {
  std::string text;
  Traits traits = 0;

  static Value unknown(Traits traits = 0) { return {any_text(), traits}; }

  bool has(Traits any) const { return (traits & any) != 0; }
  bool is_exact() const { return !has_hole(text); }
  /// Other text with the same traits, for a part of this value.
  Value with(std::string_view other) const { return {std::string(other), traits}; }
  void append(const Value& more) {
    traits = more.traits_after(text, traits);
    text += more.text;
  }
  /// The traits of other text with this value added. What only one part leaves out, the whole does not.
  Traits traits_after(std::string_view before, Traits of_before) const {
    Traits both = of_before | traits;
    if ((both & kNarrowed) == 0) return both;
    if (has_hole(before)) both &= of_before | ~kNarrowed;
    if (has_hole(text)) both &= traits | ~kNarrowed;
    return both;
  }
  bool operator==(const Value&) const = default;
};

/// A value that stands for both.
Value either(const Value& a, const Value& b);

}  // namespace ambit::effects
