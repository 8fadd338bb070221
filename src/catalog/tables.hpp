#pragma once

#include <algorithm>
#include <string_view>

#include "base/flat.hpp"
#include "catalog/mode.hpp"
#include "catalog/vocabulary.hpp"

// The compiled catalogue. Arrays of named things are sorted by name unless they say otherwise.

namespace ambit::catalog {

/// What a command does whatever its arguments are.
struct Deeds {
  uint64_t hazards = 0;  ///< One bit for each of `all_hazards()`.
  Mode fixed;
  uint8_t here = 0;  ///< Access bits on the working directory.
  bool query = false;
  bool change = false;
  bool unknown = false;

  void add(const Deeds& other);
};

struct Option {
  enum class Takes : uint8_t { nothing, value, attached_value };

  flat::Text name;
  flat::Text spellings;  ///< All names of this option, separated by spaces.
  Role role;
  Takes takes;
  bool leading;  ///< Valid only before the subcommand.
};

struct Operands {
  flat::Array<Role> roles;
  int8_t repeated;  ///< The index of the role that repeats, or -1.
};

struct Alternative {
  enum class Kind : uint8_t { option, option_value, operand, one_operand, two_operands };

  flat::Text option;
  flat::Text pattern;
  Kind kind;
};

struct Test {
  flat::Array<Alternative> alternatives;
  bool negated;
};

struct Condition {
  flat::Array<Test> tests;
  Test exceptions;                 ///< Arguments that the tests do not see.
  flat::Array<Operands> operands;  ///< One, or none to keep the command's.
  flat::Text default_operand;
  Deeds deeds;
  bool replaces;
  bool sets_default;
  bool sets_prints;
  Prints prints;
};

struct Command;

struct Named {
  flat::Text name;
  flat::Array<Command> command;  ///< Exactly one.
};

struct Example {
  enum class Expect : uint8_t { pass, stop, deny, unknown };

  flat::Text command;
  Expect expect;
};

struct Command {
  flat::Array<Command> parent;  ///< One, or none for a program.
  flat::Array<Option> options;  ///< Without the inherited ones, as are the conditions.
  flat::Array<Condition> conditions;
  flat::Array<Named> subcommands;
  flat::Array<Named> patterns;  ///< Subcommands whose name has a star, in the file's order.
  flat::Array<Operands> operands;
  flat::Array<Example> examples;
  flat::Text default_operand;
  flat::Text handler;
  Deeds deeds;
  Prints prints;
  bool has_deeds;
  bool verbs;
  bool other_options_harmless;
  bool single_dash;
  bool options_first;
  bool any_case;
  bool raw;
  bool conditions_matter;  ///< Some condition, its own or inherited, adds harm.
  bool arguments_matter;   ///< A word that we cannot read could turn out to be harmful.

  const Command* outer() const { return parent.empty() ? nullptr : parent.begin(); }
  bool has_subcommands() const { return !subcommands.empty() || !patterns.empty(); }
};

/// A list's name, hashed when the program is compiled if it is a literal.
struct ListName {
  constexpr ListName(std::string_view name) : text(name) {
    for (const char c : name) hash = hash * 31 + static_cast<unsigned char>(c);
  }
  template <size_t size>
  consteval ListName(const char (&name)[size]) : ListName(std::string_view(name, size - 1)) {}

  std::string_view text;
  uint32_t hash = 0;
};

/// One bit for each pair of neighbouring characters. A pattern cannot match a text that lacks one of its
/// bits.
uint64_t letter_pairs(std::string_view text);

/// Names and patterns from catalog/lists/.
struct List {
  uint32_t name_hash;
  flat::Array<flat::Text> words;        ///< Sorted by their `letter_pairs`.
  flat::Array<flat::Text> patterns;     ///< The words that have a star.
  flat::Array<uint64_t> word_pairs;     ///< The `letter_pairs` of each word.
  flat::Array<uint64_t> pattern_pairs;  ///< And of each pattern.

  bool matches(std::string_view text) const;
};

struct Catalog {
  flat::Array<List> lists;  ///< Sorted by the hash of their names.
  flat::Array<Named> programs;

  /// Null if there is no such program.
  const Command* find(std::string_view program) const;
  /// Throws if there is no such list.
  const List& list(ListName name) const;
};

const Catalog& builtin();

inline bool is_listed(ListName list, std::string_view text) {
  return builtin().list(list).matches(text);
}

/// The element of a sorted array that has this name, or null.
template <class T>
const T* find_named(const flat::Array<T>& sorted, std::string_view name) {
  for (size_t low = 0, high = sorted.size(); low < high;) {
    const size_t middle = (low + high) / 2;
    const std::string_view candidate = sorted[middle].name;
    // Names are short, so a loop beats a call to memcmp.
    const auto [ours, theirs] = std::mismatch(candidate.begin(), candidate.end(), name.begin(), name.end());
    const auto rank = [](auto at, auto end) { return at == end ? -1 : static_cast<unsigned char>(*at); };
    const int order = rank(ours, candidate.end()) - rank(theirs, name.end());
    if (order == 0) return &sorted[middle];
    order < 0 ? low = middle + 1 : high = middle;
  }
  return nullptr;
}

}  // namespace ambit::catalog
