#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "catalog/tables.hpp"
#include "hosts/rules/pattern.hpp"

namespace ambit::sync {

/// A way to call a program that its catalogue entry suggests is hazardous. Only the engine can confirm it.
struct Suspect {
  hosts::Patterns patterns;
  std::string example;
  std::string arguments;  ///< What the example has after the words that the patterns spell out.
  bool depends_on_operand = false;
};

/// From the entry's hazards, conditions, roles and handlers. `program` is the name to call it by.
std::vector<Suspect> suspects_of(std::string_view program, const catalog::Command& entry);

/// A command that the pattern matches. A final wildcard becomes `arguments`.
std::string example_with(std::string_view pattern, std::string_view arguments = {});

}  // namespace ambit::sync
