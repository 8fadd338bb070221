#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/tables.hpp"

namespace ambit::catalog {

struct Argument {
  const Option* option = nullptr;  ///< Null for an operand.
  Role role = Role::text;
  bool has_value = true;
  std::string_view value;
  uint32_t word = 0;  ///< The index of the word that holds the value; 0 for a default operand.

  /// Whether this is one of the named options, under any of its spellings. Names are separated by spaces.
  bool is(std::string_view names) const;
};

/// A command line, read by its program's entry. It points into the words.
struct Invocation {
  const Command* command = nullptr;  ///< The innermost subcommand.
  std::vector<Argument> options;     ///< Those that the entry knows, in order.
  std::vector<Argument> operands;    ///< An operand that takes the rest of the words is the last.
  uint32_t first_subcommand = 0;     ///< Indexes of words, or 0 if there is none.
  uint32_t last_subcommand = 0;
  uint32_t double_dash = 0;

  Deeds deeds;
  std::string_view handler;
  Role first_role = Role::text;  ///< Of the operands, whether or not one is given.
  Prints prints = Prints::anything;
  bool only_help = false;
  std::string problem;  ///< The first thing that the entry does not explain: "the option --frob".

  /// The last of the named options that was given, or null. Names are separated by spaces.
  const Argument* find(std::string_view names) const;
  bool has(std::string_view names) const { return find(names) != nullptr; }
  std::string_view value(std::string_view names) const { return has(names) ? find(names)->value : ""; }
};

/// `words` starts with the program's name, and may have holes.
Invocation read_invocation(const Command& program, std::span<const std::string_view> words);

}  // namespace ambit::catalog
