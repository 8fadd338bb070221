#pragma once

#include <span>
#include <string>

#include "policy/sources.hpp"

// A project's policy is trusted while its files are exactly those that were pinned.

namespace ambit::policy {

/// The pin of a project's policy folder; empty if it has none.
std::string read_pin(const std::string& home, const std::string& folder);
/// The pin that stands for the project's files among `sources`.
std::string pin_for(const std::string& folder, std::span<const Source> sources);
/// An empty pin takes the trust back.
void write_pin(const std::string& home, const std::string& folder, const std::string& pin);

bool is_trusted(const std::string& home, const std::string& folder, std::span<const Source> sources);
bool has_project_files(std::span<const Source> sources);

}  // namespace ambit::policy
