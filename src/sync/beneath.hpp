#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "catalog/hazards.hpp"
#include "hosts/rules/pattern.hpp"
#include "sync/probe.hpp"
#include "sync/suspects.hpp"

namespace ambit::sync {

/// A hazardous way to call a program.
struct HazardousCommand {
  const catalog::Hazard* hazard;
  /// For the usual spellings: `git reset --hard*` and `git reset * --hard*`. They may reach beyond the
  /// pattern that was asked about.
  hosts::Patterns patterns;
  /// A command that both these and the pattern that was asked about match, and in which the engine finds the
  /// hazard.
  std::string example;
  /// All depends on what is named, as for `cat .env`, so the patterns match mostly routine commands.
  bool depends_on_operand = false;
};

/// Finds the hazardous commands that a command pattern admits. Keep one for many patterns: it remembers each
/// program's entry.
class HazardFinder {
 public:
  explicit HazardFinder(const catalog::Catalog* own_programs = nullptr) : probe_(own_programs) {}

  /// In the catalogue's order. One hazard may come several times, as for `rm -r` and `rm -R`. Beneath a
  /// pattern that leaves the program open, only everyday programs are looked at.
  std::vector<HazardousCommand> beneath(std::string_view pattern);
  /// The same for all of a rule's patterns.
  std::vector<HazardousCommand> beneath(std::span<const std::string> patterns);

  const Probe& probe() const { return probe_; }

 private:
  const std::vector<Suspect>& suspects(const std::string& program);
  std::optional<HazardousCommand> confirm(const Suspect& suspect, std::string_view pattern);
  /// The gravest one, or null.
  const catalog::Hazard* hazard_in(const std::string& command);

  Probe probe_;
  std::map<std::string, std::vector<Suspect>> suspects_;
  std::map<std::string, const catalog::Hazard*> hazards_;
};

}  // namespace ambit::sync
