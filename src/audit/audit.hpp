#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/finding.hpp"
#include "audit/inputs.hpp"
#include "settings/file_change.hpp"

namespace ambit::audit {

struct Report {
  std::vector<Finding> findings;  ///< By file, then by position.
  std::vector<Finding> silenced;
  /// What `--fix` would do. No change lets anything more run.
  std::vector<settings::FileChange> fixes;
  size_t fixable = 0;  ///< The findings that those changes settle.

  size_t files_read = 0;
  size_t rules_read = 0;
  std::vector<Omission> skipped;
  std::vector<Omission> unreadable;

  size_t count(Severity severity) const;
};

/// Reads the target's files and runs every check. It changes nothing. Throws if a
/// list of silenced findings is not valid.
Report run_audit(const Target& target);

/// Which findings fail a run: none, errors (`--check`), or all (`--strict`).
enum class Gate : uint8_t { none, errors, all };

/// Under a gate, 1 for a finding that fails it, else 2 if nothing was examined or an input was unreadable.
int exit_status(const Report& report, Gate gate);

}  // namespace ambit::audit
