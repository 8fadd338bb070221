#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace ambit::settings {

inline constexpr size_t kMaxFileSize = 16 * kMebibyte;

/// A planned change to a file of any format. Every write of a user's file goes through one:
///
///     FileChange change = FileChange::of(path);
///     change.after = edited(change.text());
///     print(change.diff());
///     change.apply(home);
struct FileChange {
  std::string path;                   ///< Absolute.
  std::optional<std::string> before;  ///< Nothing if the file does not exist.
  std::optional<std::string> after;   ///< Nothing removes the file, and folders made only for it.

  /// Reads the file, and so far changes nothing. Throws if it is there but cannot be read.
  static FileChange of(std::string path);

  /// The planned content; empty if there is none.
  std::string text() const { return after.value_or(""); }
  bool changes() const { return before != after; }
  /// A unified diff that is safe to print, with secrets masked. Empty if nothing changes.
  std::string diff() const;

  /// Makes the change whole or not at all, through links, keeping the file's mode and owner, after copying
  /// the old content to the state folder beneath `home`. Throws if the file no longer holds `before`.
  void apply(std::string_view home) const;
  /// The same without a copy, for Ambit's own state. New files and folders are private.
  void apply_to_state() const;
};

/// Replaces a file of Ambit's own state, whole and privately, whatever it holds now.
void write_state(const std::string& path, std::string content);

/// Where the last ten versions of a file are kept, and the first.
std::string backup_folder(std::string_view home, std::string_view path);

}  // namespace ambit::settings
