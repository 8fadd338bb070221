#pragma once

#include <map>
#include <string>
#include <vector>

#include "audit/document.hpp"
#include "audit/finding.hpp"

namespace ambit::audit {

/// The findings that somebody has accepted, in `.ambit/audit-ignore` or the same file among the user's
/// policy. A comment in the audited file would not do: it makes Claude Code drop its settings.
class Silences {
 public:
  /// Throws, pointing at the fault, if a list is not valid.
  explicit Silences(const Target& target);

  /// Empty unless the finding is silenced. A project's list counts only for its own files.
  std::string reason_for(const Finding& finding, const Document& document) const;

 private:
  struct Entry {
    std::string folder;  ///< Empty for the user's.
    Check check;
    std::string file;
    std::string reason;
  };

  void load(const std::string& file, const std::string& folder);

  std::multimap<std::string, Entry> by_rule_;  ///< Those for any rule are under the empty text.
};

}  // namespace ambit::audit
