#pragma once

#include <span>
#include <string>
#include <vector>

#include "effects/session.hpp"

namespace ambit::effects::git {

/// One of git's path arguments, as gitglossary(7) describes them under "pathspec".
struct Pathspec {
  explicit Pathspec(std::string_view text);

  std::string path;
  bool from_top = false;
  bool excludes = false;
  bool has_other_magic = false;

  /// Whether it names one file or folder, from the working directory.
  bool is_plain() const;
};

/// The files that a command's pathspecs select in a checkout. What is not known selects more, never less.
class Selection {
 public:
  /// The whole checkout.
  Selection() = default;
  /// If no pathspec includes anything, all beneath the actor's folder is meant.
  Selection(const Actor& actor, const std::string& top, std::span<const Value> pathspecs);

  /// Paths from the top, at or beneath which all selected files lie. The empty one is the top.
  std::vector<std::string> roots() const;
  bool selects(const std::string& path) const;
  /// Whether a pathspec is this very path.
  bool names(const std::string& path) const;

 private:
  std::vector<std::string> included_ = {""};
  std::vector<std::string> excluded_;
};

}  // namespace ambit::effects::git
