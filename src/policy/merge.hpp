#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/yaml.hpp"
#include "policy/policy.hpp"
#include "policy/sources.hpp"

namespace ambit::policy {

/// A policy file, parsed.
struct Parsed {
  Layer layer;
  yaml::Document document;
  std::string error;  ///< Why the document is empty.
};

std::vector<Parsed> parse_sources(std::span<const Source> sources);

/// A rule's `match` or `notMatch` example.
struct Example {
  Rule rule;
  Setting<std::string> text;
  bool should_match;
};

struct Merged {
  Policy policy;
  std::vector<Example> examples;
};

/// Merges the files, which are in order. Mistakes go to `Policy::errors`, and only their part is left out.
Merged merge(std::span<const Parsed> files, const Facts& facts, bool project_is_trusted);

/// The key under which overlay files keep everything.
inline constexpr std::string_view kOverlayKey = "agentPermissions";
/// Whether the key's only trace in a Policy is in its rules or its programs.
bool is_compiled_key(std::string_view key);

}  // namespace ambit::policy
