#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "effects/analysis.hpp"
#include "policy/address.hpp"
#include "policy/auto_mode.hpp"

namespace ambit::policy {

struct TrustedPlace {
  enum class Kind : uint8_t { repository, domain, bucket } kind;
  Address address;
};

/// What an `environment` entry trusts: the addresses that directly follow a label such as `Trusted repo:`, or
/// a lone address. Other prose trusts nothing, since it may name places in order to warn of them.
std::vector<TrustedPlace> trusted_places(std::string_view entry);

/// Whether the effect only reads from or writes to a trusted place, named by a layer that may loosen `bound`.
bool is_trusted_place(const effects::Effect& effect, const effects::Analysis& analysis,
                      const AutoMode& auto_mode, const Origin& bound);

}  // namespace ambit::policy
