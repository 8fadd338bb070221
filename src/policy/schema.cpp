#include "policy/schema.hpp"

namespace ambit::policy {

std::string_view json_schema() {
  return
#include "policy_schema.inc"
      ;
}

}  // namespace ambit::policy
