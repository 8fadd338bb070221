#include "sync/beneath.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::sync {
namespace {

constexpr std::string_view kEverydayPrograms =
    "chmod chown dd docker find gh git kubectl make npm npx rm terraform";

/// The programs that the pattern may start with.
std::vector<std::string> programs_of(std::string_view pattern) {
  const std::string_view first = pattern.substr(0, pattern.find(' '));
  if (!hosts::has_wildcard(first)) return {std::string(first)};
  std::vector<std::string> programs;
  if (hosts::literal_start(first).empty()) {
    for (const std::string_view name : split(kEverydayPrograms)) programs.emplace_back(name);
    return programs;
  }
  for (const catalog::Named& program : catalog::builtin().programs) {
    if (hosts::covers(first, program.name.view())) programs.emplace_back(program.name.view());
  }
  return programs;
}

}  // namespace

std::vector<HazardousCommand> HazardFinder::beneath(std::string_view pattern) {
  std::vector<HazardousCommand> found;
  bool is_known = false;
  for (const std::string& program : programs_of(pattern)) {
    is_known |= probe_.find(program) != nullptr;
    for (const Suspect& suspect : suspects(program)) {
      if (std::optional<HazardousCommand> command = confirm(suspect, pattern)) found.push_back(*command);
    }
  }
  for (const size_t start : probe_.inner_commands(pattern)) {
    // The suspects have dealt with a folder, and with a wrapper that may run anything.
    if (pattern[start - 1] == '/' || hosts::is_wildcard(pattern[start])) continue;
    for (HazardousCommand& command : beneath(pattern.substr(start))) {
      for (std::string& inner : command.patterns) inner.insert(0, pattern.substr(0, start));
      command.example.insert(0, hosts::example_of(pattern.substr(0, start)));
      found.push_back(std::move(command));
    }
    break;
  }
  // The words that the pattern spells out may be harmful by themselves, as in `cat .env *`.
  const auto takes_in_all = [&](const HazardousCommand& command) {
    return !command.depends_on_operand && hosts::covers(command.patterns, pattern);
  };
  if (is_known && std::none_of(found.begin(), found.end(), takes_in_all)) {
    const std::string example = example_with(pattern);
    const std::string_view start = trim(hosts::literal_start(pattern));
    const catalog::Hazard* hazard = hazard_in(example);
    const bool is_explained = std::any_of(found.begin(), found.end(), [&](const HazardousCommand& command) {
      return !command.depends_on_operand && hosts::covers(command.patterns, start);
    });
    if (hazard && !is_explained && hazard_in(std::string(start))) {
      found.push_back({hazard, {std::string(pattern)}, example});
    }
  }
  return found;
}

std::vector<HazardousCommand> HazardFinder::beneath(std::span<const std::string> patterns) {
  std::vector<HazardousCommand> found;
  for (const std::string_view pattern : patterns) {
    for (HazardousCommand& command : beneath(pattern)) {
      const auto is_same = [&](const HazardousCommand& other) { return other.patterns == command.patterns; };
      if (std::none_of(found.begin(), found.end(), is_same)) found.push_back(std::move(command));
    }
  }
  return found;
}

const std::vector<Suspect>& HazardFinder::suspects(const std::string& program) {
  const auto [place, is_new] = suspects_.try_emplace(program);
  if (const catalog::Command* entry = is_new ? probe_.find(program) : nullptr) {
    place->second = suspects_of(program, *entry);
  }
  return place->second;
}

std::optional<HazardousCommand> HazardFinder::confirm(const Suspect& suspect, std::string_view pattern) {
  const auto attempt = [&](const std::string& example) -> std::optional<HazardousCommand> {
    const bool fits = hosts::covers(pattern, example) && hosts::covers(suspect.patterns, example);
    const catalog::Hazard* hazard = fits ? hazard_in(example) : nullptr;
    if (!hazard) return std::nullopt;
    return HazardousCommand{hazard, suspect.patterns, example, suspect.depends_on_operand};
  };
  for (const std::string& suspected : suspect.patterns) {
    const std::optional<std::string> common = hosts::common_part(pattern, suspected);
    if (!common) continue;
    if (auto command = attempt(suspect.example)) return command;
    if (auto command = attempt(example_with(*common, suspect.arguments))) return command;
  }
  return std::nullopt;
}

const catalog::Hazard* HazardFinder::hazard_in(const std::string& command) {
  const auto [place, is_new] = hazards_.try_emplace(command, nullptr);
  if (!is_new) return place->second;
  for (const effects::Danger& danger : probe_.analyse(command).dangers) {
    if (!place->second || danger.hazard->tier > place->second->tier) place->second = danger.hazard;
  }
  return place->second;
}

}  // namespace ambit::sync
