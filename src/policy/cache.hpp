#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "policy/merge.hpp"

namespace ambit::policy {

/// A policy in compiled form, which spares a hook the parsing of YAML. It is used only if it was made from
/// the very same bytes and facts, so it is never stale; one that is damaged is not used.
class Cache {
 public:
  /// `pin` is what trusts the project, if anything does.
  Cache(const Folders& folders, std::span<const Source> sources, const Facts& facts, std::string_view pin);

  std::optional<Policy> read() const;
  /// Failing is no error: the policy is then parsed each time.
  void write(std::span<const Parsed> files, bool project_is_trusted, const Policy& policy) const;

 private:
  const Facts& facts_;
  std::string file_;
  uint64_t inputs_ = 0;
};

}  // namespace ambit::policy
