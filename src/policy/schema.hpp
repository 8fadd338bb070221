#pragma once

#include <string_view>

namespace ambit::policy {

/// The text of schema/policy.schema.json.
std::string_view json_schema();

}  // namespace ambit::policy
