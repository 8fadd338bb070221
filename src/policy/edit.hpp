#pragma once

#include <string>
#include <string_view>

#include "policy/policy.hpp"
#include "policy/sources.hpp"

namespace ambit::policy {

/// Text as a YAML value that means itself, also within brackets. It has quotes only if it needs them.
std::string yaml_text(std::string_view text);
/// `{pattern: git push *, op: deny}`. The match mode is written only if it is not the usual one.
std::string yaml_rule(const Rule& rule);

/// A policy file's text with one more rule, and all else as it was. Throws if that cannot be done.
std::string with_rule(const std::string& file, const std::string& source, const Rule& rule);

struct AddedRule {
  Origin origin;
  bool was_there = false;
  bool is_in_force = true;  ///< False for an allow in a project that is not trusted.
};

/// Adds the rule to `policy.yaml` in the folder of its layer. A project that was trusted, or had no policy,
/// is trusted afterwards. Throws, and changes nothing, unless the policy loads with the rule in it.
AddedRule add_rule(const Rule& rule, const Folders& folders, const std::string& home);

}  // namespace ambit::policy
