#include "machine/git/ignore.hpp"

#include <fnmatch.h>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "machine/disk.hpp"

namespace ambit::machine::git {
namespace {

constexpr std::string_view kAnyDepth = "**";

std::string read_patterns(const std::string& file) {
  return std::string(without_bom(disk::read(file, 4 * kMebibyte).value_or("")));
}

std::string_view without_trailing_blanks(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  while (line.ends_with(' ') && !line.ends_with("\\ ")) line.remove_suffix(1);
  return line;
}

}  // namespace

IgnorePatterns::IgnorePatterns(std::string_view text, bool ignores_case) : ignores_case_(ignores_case) {
  for (const std::string_view line : split(text, "\n")) {
    if (!line.starts_with('#')) add(without_trailing_blanks(line));
  }
}

void IgnorePatterns::add(std::string_view line) {
  Pattern pattern;
  pattern.is_negated = line.starts_with('!');
  if (pattern.is_negated) line.remove_prefix(1);
  pattern.is_for_folders = line.ends_with('/');
  if (pattern.is_for_folders) line.remove_suffix(1);
  pattern.is_anchored = contains(line, '/');
  for (const std::string_view component : split(line, "/")) pattern.components.emplace_back(component);
  if (pattern.components.empty()) return;
  // `a/**` is all that is inside `a`, but not `a` itself.
  if (pattern.is_anchored && pattern.components.back() == kAnyDepth) pattern.components.emplace_back("*");
  patterns_.push_back(std::move(pattern));
}

bool IgnorePatterns::matches(const std::string& glob, const std::string& name) const {
  return ::fnmatch(glob.c_str(), name.c_str(), ignores_case_ ? FNM_CASEFOLD : 0) == 0;
}

bool IgnorePatterns::matches(const Pattern& pattern, const std::vector<std::string>& names) const {
  const std::vector<std::string>& globs = pattern.components;
  if (!pattern.is_anchored) return matches(globs[0], names.back());
  // On a mismatch only the latest `**` need take one more name, so the time is never exponential.
  size_t glob = 0;
  size_t retry_glob = 0;
  size_t retry_name = 0;
  for (size_t name = 0; name < names.size();) {
    if (glob < globs.size() && globs[glob] == kAnyDepth) {
      retry_glob = ++glob;
      retry_name = name;
    } else if (glob < globs.size() && matches(globs[glob], names[name])) {
      ++glob;
      ++name;
    } else if (retry_glob > 0) {
      glob = retry_glob;
      name = ++retry_name;
    } else {
      return false;
    }
  }
  return glob == globs.size();
}

std::optional<bool> IgnorePatterns::ignores(std::string_view path, bool is_folder) const {
  if (patterns_.empty()) return std::nullopt;
  const std::vector<std::string_view> pieces = split(path, "/");
  if (pieces.empty()) return std::nullopt;
  const std::vector<std::string> names(pieces.begin(), pieces.end());
  for (auto pattern = patterns_.rbegin(); pattern != patterns_.rend(); ++pattern) {
    if ((is_folder || !pattern->is_for_folders) && matches(*pattern, names)) return !pattern->is_negated;
  }
  return std::nullopt;
}

IgnoreRules::IgnoreRules(std::string top, const std::vector<std::string>& general_files, bool ignores_case)
    : top_(std::move(top)), ignores_case_(ignores_case) {
  std::string text;
  for (const std::string& file : general_files) text += read_patterns(file) + "\n";
  general_ = IgnorePatterns(text, ignores_case);
}

const IgnorePatterns& IgnoreRules::patterns_in(std::string_view folder) {
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return known->second;
  const std::string file = path::join(path::join(top_, folder), ".gitignore");
  const std::string text =
      disk::type(file) == FileType::file ? read_patterns(file) : "";  // Git follows no link here.
  return by_folder_.emplace(folder, IgnorePatterns(text, ignores_case_)).first->second;
}

bool IgnoreRules::excludes(std::string_view path, bool is_folder) {
  for (size_t slash = path.rfind('/'); slash != path.npos && slash > 0; slash = path.rfind('/', slash - 1)) {
    if (const auto verdict = patterns_in(path.substr(0, slash)).ignores(path.substr(slash + 1), is_folder)) {
      return *verdict;
    }
  }
  if (const auto verdict = patterns_in("").ignores(path, is_folder)) return *verdict;
  return general_.ignores(path, is_folder).value_or(false);
}

}  // namespace ambit::machine::git
