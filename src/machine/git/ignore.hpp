#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ambit::machine::git {

/// The patterns of one file in the format of gitignore(5).
class IgnorePatterns {
 public:
  IgnorePatterns() = default;
  IgnorePatterns(std::string_view text, bool ignores_case);

  /// What the last matching pattern says of a path, named from the patterns' folder. Nothing if none matches.
  std::optional<bool> ignores(std::string_view path, bool is_folder) const;

 private:
  struct Pattern {
    std::vector<std::string> components;
    bool is_anchored = false;
    bool is_negated = false;
    bool is_for_folders = false;
  };

  void add(std::string_view line);
  bool matches(const Pattern& pattern, const std::vector<std::string>& names) const;
  bool matches(const std::string& glob, const std::string& name) const;

  std::vector<Pattern> patterns_;
  bool ignores_case_ = false;
};

/// All the ignore files of a checkout, each read when it is first needed.
class IgnoreRules {
 public:
  /// `general_files` apply throughout, the last most strongly, and yield to any `.gitignore`.
  IgnoreRules(std::string top, const std::vector<std::string>& general_files, bool ignores_case);

  /// Whether the path itself is excluded. All beneath an excluded folder is ignored too, whatever this says.
  bool excludes(std::string_view path, bool is_folder);

 private:
  const IgnorePatterns& patterns_in(std::string_view folder);

  std::string top_;
  bool ignores_case_;
  IgnorePatterns general_;
  std::map<std::string, IgnorePatterns, std::less<>> by_folder_;
};

}  // namespace ambit::machine::git
