#include "languages/script/interpreter.hpp"

#include <utility>

#include "base/text.hpp"

namespace ambit::languages::script {
namespace {

constexpr int kMaxPasses = 60;
constexpr size_t kMaxActions = 2000;

bool is_binding(Op op) {
  return op == Op::assign || op == Op::local || op == Op::declare;
}

}  // namespace

Actions analyse(std::string_view code, Node (*parse)(std::string_view), const Language& language,
                const Surroundings& surroundings) {
  Node program(Op::block);
  Interpreter interpreter(language, surroundings);
  try {
    program = parse(code);
    interpreter.run(program);
    return interpreter.take_actions();
  } catch (const Error& error) {
    Actions actions = interpreter.take_actions();
    actions.push_back(
        {Action::Kind::unknown, concat("the ", language.name, " code cannot be followed: ", error.what())});
    return actions;
  }
}

void Interpreter::run(const Node& program) {
  while (heap_.start_pass() || (is_waiting_ && !std::exchange(is_settled_, true))) {
    if (heap_.pass() > kMaxPasses) throw Error("it is too intricate");
    run_pass(program);
  }
}

bool Interpreter::stops_waiting() {
  is_waiting_ = true;
  return is_settled_;
}

Actions Interpreter::take_actions() {
  // Functions and loops run in an order that is not known, so any action may follow a change of directory.
  std::stable_partition(actions_.begin(), actions_.end(),
                        [](const Action& action) { return action.kind == Action::Kind::change_directory; });
  return std::move(actions_);
}

void Interpreter::run_pass(const Node& program) {
  is_waiting_ = false;
  actions_.clear();
  reported_.clear();
  released_.clear();
  scope_ = &root_;
  function_ = nullptr;
  evaluate(program);
  while (!pending_functions_.empty()) {
    run_function(*pending_functions_.front());
    pending_functions_.pop_front();
  }
  while (!pending_releases_.empty()) {
    const auto [atom, escapes] = std::move(pending_releases_.back());
    pending_releases_.pop_back();
    release(atom, escapes);
  }
}

void Interpreter::run_function(Function& function) {
  scope_ = function.scope;
  function_ = &function;
  const std::vector<Node>& parts = function.node->children;
  for (size_t i = 1; i < parts.size(); ++i) {
    const Node& parameter = parts[i];
    if (parameter.op == Op::spread) {
      bind(parameter.children[0], heap_.list_of(&parameter, 0, function.surplus.value), Op::declare, true);
    } else if (parameter.op == Op::keyword) {
      bind(parameter.children[0], function.parameters[i - 1].value, Op::declare, true);
    } else {
      const Node& pattern = is_binding(parameter.op) ? parameter.children[1] : parameter;
      Value value = function.parameters[i - 1].value;
      // JavaScript works out a default in the function's scope; for Python's way, see define_function.
      if (parameter.op == Op::assign) merge(value, evaluate(parameter.children[0]));
      bind(pattern, value, Op::declare, true);
    }
  }
  const Value last = evaluate(parts[0]);
  // A JavaScript program is itself the first function.
  if (surroundings_.prints_result && &function == &functions_.front()) show(last);
}

void Interpreter::report(Action::Kind kind, std::string target, Words words) {
  heap_.spend(1 + words.size() + target.size() / 64);
  if (!reported_.emplace(kind, target, words).second) return;
  if (actions_.size() == kMaxActions) throw Error("it does too many things");
  actions_.push_back({kind, std::move(target), std::move(words)});
}

Value Interpreter::evaluate(const Node& node) {
  Value value = dispatch(node);
  // An empty collection has no elements, so a loop over it binds nothing.
  if (value.empty() && node.op != Op::each && stops_waiting()) value = data_value();
  heap_.spend_on(value);
  return value;
}

Value Interpreter::dispatch(const Node& node) {
  switch (node.op) {
    case Op::text: return text_value(node.text);
    case Op::scalar: return scalar_value(node.text);
    case Op::name: return read_name(node);
    case Op::concat: return evaluate_concat(node);
    case Op::add:
    case Op::extend:
    case Op::divide:
    case Op::percent:
    case Op::item: return evaluate_operator(node);
    case Op::number: evaluate_each_child(node); return number_value();
    case Op::opaque: return node.children.empty() ? data_value() : obscure(evaluate_each_child(node));
    case Op::either: return evaluate_each_child(node);
    case Op::list: return evaluate_list(node);
    case Op::record: return evaluate_record(node);
    case Op::member: return member(evaluate(node.children[0]), node.text, &node);
    case Op::each: return elements(evaluate(node.children[0]));
    case Op::call: return evaluate_call(node);
    case Op::function: return define_function(node);
    case Op::assign:
    case Op::local:
    case Op::declare: return evaluate_binding(node, false);
    case Op::global:
    case Op::nonlocal: scope_->outer_names.emplace(node.text, node.op); return null_value();
    case Op::block: return evaluate_block(node);
    case Op::branch:
    case Op::loop:
    case Op::scope:
    case Op::class_body: return evaluate_scope(node);
    case Op::give:
      if (function_ == nullptr) throw Error("it returns from no function");
      heap_.grow(function_->result, evaluate(node.children[0]));
      return null_value();
    case Op::import: return import(node.children[0].text, &node);
    case Op::import_all: heap_.grow(star_imports_, evaluate(node.children[0])); return null_value();
    case Op::pair:
    case Op::spread:
    case Op::keyword: break;
  }
  throw Error("a spread is out of place");
}

Value Interpreter::evaluate_block(const Node& node) {
  Value last = null_value();
  for (const Node& child : node.children) {
    last = is_binding(child.op) ? evaluate_binding(child, true) : evaluate(child);
  }
  return last;
}

Value Interpreter::evaluate_scope(const Node& node) {
  Scope* const outer = scope_;
  const bool was_in_class_body = in_class_body_;
  const bool may_be_skipped = node.op == Op::branch || node.op == Op::loop;
  if (node.op == Op::scope) {
    scope_ = &scope_of(node);
    scope_->function = outer->function;
  }
  in_class_body_ |= node.op == Op::class_body;
  if (may_be_skipped) flow_.enter(node);
  Value value = evaluate_block(node);
  if (may_be_skipped) flow_.leave(node);
  in_class_body_ = was_in_class_body;
  scope_ = outer;
  return value;
}

Value Interpreter::evaluate_binding(const Node& node, bool certain) {
  Value value = evaluate(node.children[0]);
  for (size_t i = 1; i < node.children.size(); ++i) bind(node.children[i], value, node.op, certain);
  return value;
}

Scope& Interpreter::scope_of(const Node& node) {
  Scope& scope = scopes_[&node];
  scope.parent = scope_;
  return scope;
}

Value Interpreter::define_function(const Node& node) {
  const auto [entry, is_new] = function_ids_.try_emplace(&node, functions_.size());
  if (is_new) functions_.push_back({&node, &scope_of(node), std::vector<Cell>(node.children.size() - 1)});
  Function& function = functions_[entry->second];
  for (size_t i = 1; i < node.children.size(); ++i) {
    const Node& parameter = node.children[i];
    if (parameter.op == Op::local) heap_.grow(function.parameters[i - 1], evaluate(parameter.children[0]));
  }
  pending_functions_.push_back(&function);
  return {Atom{Atom::Kind::function, {}, {}, entry->second}};
}

Value Interpreter::read_name(const Node& name) {
  if (Variable* variable = scope_->find(name.text)) return flow_.read(*variable, *scope_);
  Value value = read_global(name);
  if (value.empty()) not_understood(concat("`", name.text, "` is not a name that Ambit knows"));
  return value;
}

Value Interpreter::read_global(const Node& name) {
  const Row* row = find_row(kGlobals, name.text);
  Value value = row != nullptr ? select(*row, {Atom::Kind::thing, {}, kGlobals}, name.text, &name) : Value();
  for (const Atom& module : heap_.spend_on(star_imports_.value)) {
    const Row* imported = find_row(module.type, name.text);
    const bool is_guess = imported == nullptr ? module.is(Atom::Kind::data) : imported->members == "*";
    if (is_guess ? row == nullptr : imported != nullptr) merge(value, member({module}, name.text, &name));
  }
  return value;
}

Variable& Interpreter::variable_to_bind(const Node& name, Op binding) {
  Scope* home = binding == Op::declare ? scope_ : scope_->function;
  if (binding == Op::assign || home->outer_names.contains(name.text)) {
    if (Variable* nearest = scope_->find(name.text)) return *nearest;
    home = &root_;
  }
  const bool is_new = !home->variables.contains(name.text);
  Variable& variable = home->create(name.text);
  if (is_new && home == &root_) {
    // Until the assignment has happened, the name still means the built-in.
    variable.initial = read_global(name);
    heap_.grow(variable.ever, variable.initial);
  }
  return variable;
}

void Interpreter::bind(const Node& pattern, const Value& value, Op binding, bool certain) {
  heap_.spend_on(value);
  if (pattern.op == Op::name) {
    if (in_class_body_) escape(value);
    Variable& variable = variable_to_bind(pattern, in_class_body_ ? Op::assign : binding);
    flow_.write(variable, *scope_, value, certain && !in_class_body_);
  } else if (pattern.op == Op::member) {
    store(evaluate(pattern.children[0]), text_value(pattern.text), value);
  } else if (pattern.op == Op::item) {
    const Value owner = evaluate(pattern.children[0]);
    store(owner, evaluate(pattern.children[1]), value);
  } else if (pattern.op == Op::assign) {
    Value with_default = evaluate(pattern.children[0]);
    merge(with_default, value);
    bind(pattern.children[1], with_default, binding, certain);
  } else if (pattern.op == Op::list || pattern.op == Op::record) {
    bind_parts(pattern, value, binding, certain);
  } else if (pattern.op == Op::call && pattern.children[0].op == Op::member &&
             pattern.children[0].text == "<slice>") {
    store(evaluate(pattern.children[0].children[0]), data_value(), elements(value));
    evaluate(pattern);
  } else if (pattern.op != Op::scalar) {
    throw Error("it assigns to something that is no variable");
  }
}

void Interpreter::bind_parts(const Node& pattern, const Value& value, Op binding, bool certain) {
  bool follows_spread = false;
  for (size_t i = 0; i < pattern.children.size(); ++i) {
    const Node& part = pattern.children[i];
    if (part.op == Op::spread) {
      follows_spread = true;
      bind(part.children[0], pattern.op == Op::list ? heap_.list_of(&part, 0, elements(value)) : value,
           binding, certain);
    } else if (part.op == Op::pair) {
      bind(part.children[1], item(value, evaluate(part.children[0]), &part), binding, certain);
    } else {
      Value found;
      for (const Atom& atom : value) {
        const bool has_places = !follows_spread && atom.is(Atom::Kind::collection) && heap_.at(atom).is_list;
        merge(found, has_places ? item({atom}, scalar_value(std::to_string(i)), &part) : elements({atom}));
      }
      bind(part, found, binding, certain);
    }
  }
}

}  // namespace ambit::languages::script
