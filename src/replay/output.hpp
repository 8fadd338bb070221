#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/terminal.hpp"
#include "replay/report.hpp"

// The forms in which a report is shown. docs/replay.md describes them.

namespace ambit::replay {

/// For a terminal. With suggestions or a second policy, those take the place of the usual parts.
std::string as_text(const Report& report, const Painter& paint);

/// One line of JSON.
std::string as_json(const Report& report);
/// One line of JSON for each distinct call, a few lines at a time.
void write_calls(const Report& report, const std::function<void(std::string_view lines)>& write);

/// Throws if writing a page there would destroy something that is no page.
void require_room_for_page(const std::string& file);
/// A page that needs nothing else, and that only its owner can read.
void write_page(const Report& report, const std::string& file);

}  // namespace ambit::replay
