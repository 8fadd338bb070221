#include "policy/policy.hpp"

#include "policy/kinds.hpp"

namespace ambit::policy {

std::optional<Kind> Policy::find_kind(std::string_view name) const {
  for (const Kind& kind : declared_kinds) {
    if (kind.name == name) return kind;
  }
  return built_in_kind(name);
}

}  // namespace ambit::policy
