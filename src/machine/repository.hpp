#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ambit::machine {

/// A file whose present content is in no commit. A tracked file that is only missing, or whose mode alone
/// changed, is not one. The `.git` folder of a nested repository counts as one untracked file.
struct UnsavedFile {
  /// A file that differs from the index is `modified`, whether or not the index differs from HEAD.
  enum class State { modified, conflicted, staged, untracked, ignored };

  std::string path;  ///< From the top of the checkout.
  State state;
};

struct Unsaved {
  std::vector<UnsavedFile> files;
  bool complete = true;  ///< False if time ran out or something could not be read.
};

/// The state of one git checkout.
class Repository {
 public:
  /// Says that an untracked or ignored file or folder, named from the top, is of no interest.
  using Skip = std::function<bool(std::string_view path, bool is_folder, UnsavedFile::State state)>;

  virtual ~Repository() = default;

  /// What is unsaved at or beneath `path`, which is named from the top and is empty for the whole checkout.
  virtual Unsaved unsaved(std::string_view path, const Skip& skip) const = 0;
  virtual bool is_ignored(std::string_view path, bool is_folder) const = 0;
  /// Empty when HEAD is detached.
  virtual std::string current_branch() const = 0;
  /// The paths in the index at or beneath `path`, or nothing if it cannot be read.
  virtual std::optional<std::vector<std::string>> tracked(std::string_view path) const = 0;
  /// Whether some other branch or tag, local or remote, is known to hold all the commits of `ref`, which is
  /// `HEAD` or a full name such as `refs/heads/main`.
  virtual bool is_kept_elsewhere(const std::string& ref) const = 0;
};

}  // namespace ambit::machine
