#pragma once

#include <string_view>
#include <vector>

#include "catalog/tables.hpp"
#include "effects/analyse.hpp"
#include "machine/memory_machine.hpp"

namespace ambit::sync {

/// Asks the engine what a command would do in a made-up project that has something to lose: the changed file
/// `README.md`, the untracked `draft.md` and `notes/`, and a `.env`. The answer is the same on every
/// computer.
class Probe {
 public:
  explicit Probe(const catalog::Catalog* own_programs);
  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;

  effects::Analysis analyse(std::string_view command) const;
  /// The catalogue's entry for the program, whatever folder it is named in, or null.
  const catalog::Command* find(std::string_view program) const;
  /// Where in a pattern a program's name follows a folder or a wrapper, as `git` does in `sudo git *`.
  std::vector<size_t> inner_commands(std::string_view pattern) const;

 private:
  machine::MemoryMachine machine_;
  effects::World world_;
};

}  // namespace ambit::sync
