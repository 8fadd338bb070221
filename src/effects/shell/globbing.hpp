#pragma once

#include <vector>

#include "effects/session.hpp"
#include "effects/shell/marked_text.hpp"
#include "effects/shell/state.hpp"

namespace ambit::effects {

/// Matches a shell pattern against the whole text. A pattern too costly to try counts as a match.
bool matches_pattern(const std::string& pattern, const std::string& text);

/// Adds the words that a field becomes: the paths that it matches, or itself.
void expand_glob(Session& session, const State& state, const MarkedText& field, std::vector<Value>& words);

}  // namespace ambit::effects
