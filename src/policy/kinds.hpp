#pragma once

#include <optional>
#include <string_view>

#include "policy/field.hpp"
#include "policy/policy.hpp"

namespace ambit::policy {

std::optional<Kind> built_in_kind(std::string_view name);
/// The built-in kinds, then those that the policy declares.
std::vector<std::string_view> kind_names(const Policy& policy);

/// Merges a file's `kinds` into the policy's.
void read_kinds(const Field& kinds, Policy& policy);

}  // namespace ambit::policy
