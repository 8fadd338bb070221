#pragma once

#include <span>

#include "effects/session.hpp"

namespace ambit::effects {

struct Copying {
  bool moves = false;
  bool into_folder = false;  ///< The destination is surely a folder to put the sources in.
  bool never_into = false;   ///< The destination is the new name, even if a folder has it.
  bool keeps_existing = false;
};

/// Where a source ends up.
Value destination_of(const Actor& actor, const Value& source, const Value& destination, const Copying& how);

/// Copies or moves local paths.
void copy_paths(Actor& actor, std::span<const Value> sources, const Value& destination, Copying how);
/// The same where either side may be on another host.
void transfer_paths(Actor& actor, std::span<const Value> sources, const Value& destination, Copying how = {});
void make_link(Actor& actor, const Value& target, const Value& link, bool symbolic);

}  // namespace ambit::effects
