#pragma once

#include <string_view>

#include "catalog/tables.hpp"
#include "effects/analyse.hpp"
#include "machine/memory_machine.hpp"

namespace ambit::sync {

/// Asks the engine what a command would do in a made-up project that has something to lose: the changed file
/// `README.md`, the untracked folder `notes` and a `.env`. The answer is the same on every computer.
class Probe {
 public:
  explicit Probe(const catalog::Catalog* own_programs);
  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;

  effects::Analysis analyse(std::string_view command) const;
  /// The catalogue's entry for the program, whatever folder it is named in, or null.
  const catalog::Command* find(std::string_view program) const;

 private:
  machine::MemoryMachine machine_;
  effects::World world_;
};

}  // namespace ambit::sync
