#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "machine/checkout.hpp"
#include "machine/environment.hpp"

namespace ambit::machine::git {

/// Git's settings from the system's, the user's and the repository's files. Every `includeIf` is taken to
/// hold, so where a wrong value would be dangerous, consider `all` of them.
class Config {
 public:
  /// `folders` may be empty, outside a repository.
  Config(const Machine& machine, const Environment& environment, const GitFolders& folders);

  /// Adds a setting that outranks the files, as `git -c` does.
  void set(std::string_view key, std::string value);
  /// The values of a key such as `remote.origin.url`, from the weakest to the strongest.
  std::vector<std::string> all(std::string_view key) const;
  /// The strongest value, or empty.
  std::string get(std::string_view key) const;
  bool is_on(std::string_view key) const;
  /// The strongest value as a path: `~/` is the home folder.
  std::string get_path(std::string_view key) const;

 private:
  struct Setting {
    std::string key;
    std::string value;
  };

  void load(const Machine& machine, const std::string& file);

  std::string home_;
  std::vector<Setting> settings_;
  int files_left_ = 32;  ///< Includes may form a circle.
};

/// The key with its section and name, which ignore case, in lower case. A subsection keeps its case.
std::string canonical_key(std::string_view key);
/// Whether git reads the value as true.
bool is_true(std::string_view value);

}  // namespace ambit::machine::git
