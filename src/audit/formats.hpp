#pragma once

#include <string>
#include <string_view>

#include "audit/audit.hpp"
#include "base/terminal.hpp"

// A report as text. Paths within `folder`, the working directory, are given from there.

namespace ambit::audit {

/// Each finding as a compiler would show it.
std::string findings_as_text(const Report& report, std::string_view folder, const Painter& paint);
/// What could not be read, and then one line of counts.
std::string coverage_as_text(const Report& report, std::string_view folder);

std::string as_json(const Report& report, std::string_view folder);
/// SARIF 2.1.0, for code scanning services.
std::string as_sarif(const Report& report, std::string_view folder);

/// The problem, an example and the fix, for a terminal.
std::string explain(Check check, const Painter& paint);

}  // namespace ambit::audit
