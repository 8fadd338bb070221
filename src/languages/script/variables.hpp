#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "languages/script/value.hpp"

namespace ambit::languages::script {

struct Scope;

/// In its own function a variable has the value of the assignments that can reach that point. Other functions
/// may run at any time, so they see every value that it ever has.
struct Variable {
  const Scope* function = nullptr;
  Value initial;
  Value current;
  int pass = 0;  ///< The one in which `current` was set.
  Cell ever;
  bool is_shared = false;  ///< Another function assigns to it.
};

struct Scope {
  Scope* parent = nullptr;
  Scope* function = this;  ///< The outermost scope of the same function.
  std::map<std::string_view, Variable> variables;
  std::map<std::string_view, Op> outer_names;  ///< Those declared `global` or `nonlocal`.

  /// The variable that the name means here, if any.
  Variable* find(std::string_view name);
  Variable& create(std::string_view name);
};

/// Follows assignments through branches and loops.
class Flow {
 public:
  explicit Flow(Heap& heap) : heap_(heap) {}

  const Value& read(Variable& variable, const Scope& from);
  /// A write that is not `certain` to happen adds to the variable's values instead of replacing them.
  void write(Variable& variable, const Scope& from, const Value& value, bool certain);

  /// Brackets a branch or a loop.
  void enter(const Node& node);
  void leave(const Node& node);

 private:
  struct Change {
    Value before;
    Value assigned;
  };

  Value& current(Variable& variable);
  void update(Variable& variable, const Value& value, bool certain);

  Heap& heap_;
  std::vector<std::map<Variable*, Change>> branches_;
  std::map<const Node*, std::map<Variable*, Cell>> assigned_in_loop_;
};

}  // namespace ambit::languages::script
