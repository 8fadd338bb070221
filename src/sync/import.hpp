#pragma once

#include <span>
#include <string>
#include <vector>

#include "hosts/rules/language.hpp"

namespace ambit::sync {

/// One of a host's files, read.
struct Settings {
  const hosts::RuleLanguage* language;
  hosts::RuleSource source;
  hosts::RuleFile file;
};

/// The files that the named hosts, or all hosts, have at that level. Throws if one does not parse.
std::vector<Settings> find_settings(std::span<const std::string> names, hosts::Level level,
                                    const hosts::Places& places);
/// These files, with `-` for standard input. Without a name, each file's host is told from its content.
std::vector<Settings> read_settings(std::span<const std::string> paths, std::span<const std::string> names,
                                    const hosts::Places& places);

/// An entry that was left out or changed.
struct Omission {
  std::string file;
  size_t line;
  std::string message;
};

struct Overlay {
  std::string text;  ///< A policy file.
  std::vector<policy::Rule> rules;
  std::vector<Omission> omissions;
};

/// A policy that grants no more than the settings do. What sync wrote is passed over.
Overlay import_rules(std::vector<Settings> settings);

}  // namespace ambit::sync
