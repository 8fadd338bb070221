#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace ambit::catalog {

/// A soft hazard asks. A hard one is denied: together they are the floor.
enum class Tier : uint8_t { soft, hard };
enum class HazardGroup : uint8_t { irreversible, foreign_code, lost_work, secrets, own_limits };

struct Hazard {
  std::string_view name;
  Tier tier;
  HazardGroup group;
  std::string_view summary;  ///< Completes "this command …".
  std::string_view advice;   ///< A way forward. Any command in it is allowed by default.
};

std::span<const Hazard> all_hazards();
/// Null if there is none of that name.
const Hazard* find_hazard(std::string_view name);

}  // namespace ambit::catalog
