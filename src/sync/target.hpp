#pragma once

#include <string>
#include <vector>

#include "hosts/rules/language.hpp"

namespace ambit::sync {

enum class Hook : uint8_t { impossible, absent, installed };

/// One file of one host, and how it is to be written.
struct Target {
  const hosts::RuleLanguage* language = nullptr;
  hosts::Level level = hosts::Level::user;
  std::string path;
  Hook hook = Hook::absent;
  bool accepts_cost_of_allow = false;  ///< See `Writing::cost_of_allow`.
  /// A project's files are shared with others, so they get only the project's own rules.
  bool only_project_rules = false;

  const hosts::Writing& writing() const { return *language->writing; }
};

/// What became of one rule, from the best to the worst.
enum class Fate : uint8_t {
  kept,
  widened,  ///< The host asks about more than an ask or a deny does.
  narrowed,
  dropped,
};

struct Outcome {
  const policy::Rule* rule = nullptr;
  Fate fate = Fate::kept;
  std::string why;
  std::string example;
};

}  // namespace ambit::sync
