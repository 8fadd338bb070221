#pragma once

#include <string>

#include "effects/actions/files.hpp"

// What is at stake in writing over a file. New content is an edit, and loses nothing by the policy.

namespace ambit::effects {

/// Reports the hazards of a write. `content` may be null.
void check_overwrite(Actor& actor, const Place& place, Writing how, const Value* content = nullptr);

/// Reports the unsaved work that is lost when one of the user's files takes another's place. Both paths are
/// resolved.
void check_displacement(Session& session, const std::string& source, const std::string& target);

/// Reports the unsaved work at a resolved path that a command wipes out. `deed` is like "empties".
void check_wiping(Session& session, const std::string& path, std::string_view deed);

/// Reports the emptying of a file that a command beside the actor has yet to read, as in `sort a > a`. Those
/// commands' effects start at `since`.
void check_early_emptying(Actor& actor, const Value& path, size_t since);

/// Reports the changes that a commit's files overwrite at or beneath a resolved path.
void check_reverting(Session& session, const std::string& path);

}  // namespace ambit::effects
