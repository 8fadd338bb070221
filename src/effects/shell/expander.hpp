#pragma once

#include <vector>

#include "effects/session.hpp"
#include "effects/shell/marked_text.hpp"
#include "effects/shell/state.hpp"

namespace ambit::effects {

class Interpreter;

/// The value of a variable's first item, whether the shell set it or inherited it. Empty if it is unset.
Value variable_value(const Session& session, const State& state, std::string_view name);

/// Makes a number of each variable that an arithmetic expression may assign.
void assign_calculated(State& state, std::string_view expression);

/// Expands words as bash does, in one state. Substitutions run as it meets them.
class Expander {
 public:
  Expander(Interpreter& interpreter, State& state, const Value& input);

  /// Adds the fields of a command's word.
  void add_fields(const shell::Word& word, std::vector<Value>& fields);
  /// One value, without braces, splitting or globs: an assignment, a here-document, the subject of `case`.
  Value value(const shell::Word& word);
  std::string pattern(const shell::Word& word);
  /// Runs an arithmetic expression for its side effects.
  void calculate(const shell::Word& expression);
  /// Reports expanded text that could run a command if it were taken as arithmetic.
  void check_arithmetic(const Value& expression);

 private:
  /// A parameter's items, before any operation.
  struct Lookup {
    std::vector<Value> items;
    bool is_list = false;    ///< `$@` or `${a[@]}`: quoted, each item is a field.
    bool inherited = false;  ///< It may also be unset.
  };

  MarkedText substitute(const shell::Word& word);
  void add_part(const shell::Part& part, MarkedText& out);
  void expand_tildes(MarkedText& word, bool is_assignment);

  // In parameters.cpp.
  void add_parameter(const shell::Parameter& parameter, bool quoted, MarkedText& out);
  Lookup look_up(std::string_view name, const shell::Word* subscript);
  bool add_default(const shell::Parameter& parameter, const Lookup& found, bool quoted, MarkedText& out);
  void transform(const shell::Parameter& parameter, Lookup& found);

  Interpreter& interpreter_;
  Session& session_;
  State& state_;
  const Value& input_;
};

}  // namespace ambit::effects
