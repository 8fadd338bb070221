#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "policy/patterns.hpp"
#include "policy/wildcards.hpp"

namespace ambit::policy {

/// Whether a relative pattern is a name without a folder, like `*.pem`.
bool is_lone_name(std::string_view pattern);

/// A read, edit or external_directory rule. Paths are absolute and may have holes. An ask or a deny ignores
/// case, as macOS does.
class PathPattern {
 public:
  PathPattern(const Rule& rule, const Anchors& anchors);

  /// Whether it matches the path or a folder above it.
  bool covers(std::string_view path) const { return test(covers_path, path); }
  bool could_cover(std::string_view path) const { return test(could_match_path, path); }
  bool could_cover_beneath(std::string_view folder) const;
  bool covers(const PathPattern& other) const;
  /// Whether it singles out this very file: `fixtures/*.pem` does, while `fixtures/**` does not.
  bool names(std::string_view path) const;

 private:
  bool test(bool (*relation)(Names, Names), std::string_view path) const;

  const Anchors& anchors_;
  bool generous_;
  bool floats_ = false;             ///< It matches in any folder, not only from the project.
  std::vector<std::string> forms_;  ///< As written, and where its links lead. Each ends in `/**`.
};

}  // namespace ambit::policy
