#pragma once

#include "effects/shell/interpreter.hpp"

namespace ambit::effects {

/// A call of a builtin that changes the shell's own state. The others are in the catalogue.
struct BuiltinCall {
  Session& session;
  std::span<const Value> words;
  Path& path;    ///< Changed in place.
  Paths& forks;  ///< Receives the other ways that the call may go.
  const Value& input;
};

using Builtin = void (*)(BuiltinCall&);

/// Null if the words are not such a call.
Builtin find_builtin(std::span<const Value> words);

/// Whether the builtin takes assignments as its arguments.
bool declares_variables(std::string_view name);

}  // namespace ambit::effects
