#include "languages/script/variables.hpp"

namespace ambit::languages::script {

Variable* Scope::find(std::string_view name) {
  bool is_global = false;
  for (Scope* scope = this; scope != nullptr; scope = scope->parent) {
    const auto outer = scope->outer_names.find(name);
    is_global |= outer != scope->outer_names.end() && outer->second == Op::global;
    if (is_global && scope->parent != nullptr) continue;
    const auto found = scope->variables.find(name);
    if (found != scope->variables.end()) return &found->second;
  }
  return nullptr;
}

Variable& Scope::create(std::string_view name) {
  return variables.try_emplace(name, Variable{function}).first->second;
}

Value& Flow::current(Variable& variable) {
  if (variable.pass != heap_.pass()) variable.current = variable.initial;
  variable.pass = heap_.pass();
  return variable.current;
}

const Value& Flow::read(Variable& variable, const Scope& from) {
  return variable.is_shared || variable.function != from.function ? variable.ever.value : current(variable);
}

void Flow::write(Variable& variable, const Scope& from, const Value& value, bool certain) {
  heap_.grow(variable.ever, value);
  if (variable.function != from.function) heap_.set(variable.is_shared, true);
  if (variable.is_shared) return;
  update(variable, value, certain);
  // `del` is such a write, and uncovers the built-in.
  if (!certain) update(variable, variable.initial, false);
}

void Flow::update(Variable& variable, const Value& value, bool certain) {
  Value& now = current(variable);
  if (!branches_.empty()) {
    const auto [entry, is_first] = branches_.back().try_emplace(&variable);
    if (is_first) entry->second.before = heap_.spend_on(now);
    merge(entry->second.assigned, value);
  }
  if (certain) now.clear();
  merge(now, heap_.spend_on(value));
}

void Flow::enter(const Node& node) {
  branches_.emplace_back();
  if (node.op != Op::loop) return;
  for (const auto& [variable, cell] : assigned_in_loop_[&node]) update(*variable, cell.value, false);
}

void Flow::leave(const Node& node) {
  std::map<Variable*, Change> changes = std::move(branches_.back());
  branches_.pop_back();
  for (auto& [variable, change] : changes) {
    if (node.op == Op::loop) heap_.grow(assigned_in_loop_[&node][variable], change.assigned);
    variable->current = std::move(change.before);
    update(*variable, change.assigned, false);
  }
}

}  // namespace ambit::languages::script
