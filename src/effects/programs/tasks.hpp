#pragma once

#include "base/json.hpp"
#include "effects/programs/process.hpp"

namespace ambit::effects {

/// Reports a task or script whose name says that it deploys, publishes or empties a database.
void check_task_name(Report& report, std::string_view name);

/// Reports a migration that a variable points at production, or at a database on another host.
void check_migration_target(Process& process);

/// Judges the task that an argument names, by its name and by its text where the role says how to find that.
void run_task(Process& process, const catalog::Argument& argument);
/// Judges what a task runner runs when it is given no task.
void run_default_task(Process& process);

/// A package.json, or nothing if it does not parse.
std::optional<json::Document> read_manifest(std::string_view text);

}  // namespace ambit::effects
