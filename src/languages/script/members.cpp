// What can be done to a value: taking its members and items, storing into it, calling it and letting it
// escape.

#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/script/interpreter.hpp"
#include "languages/script/tokens.hpp"

namespace ambit::languages::script {
namespace {

using Kind = Atom::Kind;

/// Marks data that was got by a computed name, and so could be any method, even the Function constructor.
constexpr std::string_view kComputed = "<computed>";

Atom receiver_of(Atom method) {
  method.method = nullptr;
  method.member = {};
  return method;
}

std::string_view parameter_name(const Node& parameter) {
  const Node& pattern = parameter.op == Op::local ? parameter.children[1] : parameter;
  return pattern.op == Op::name ? std::string_view(pattern.text) : std::string_view();
}

bool is_path_specifier(std::string_view name) {
  return name.starts_with('.') || name.starts_with('/');
}

}  // namespace

/// Both names must outlive the interpreter's run.
const Row* Interpreter::find_row(std::string_view owner, std::string_view member) {
  const auto [entry, is_new] = found_rows_.try_emplace({owner, member});
  if (is_new) {
    heap_.spend(50);
    entry->second = language_.find(owner, member);
  }
  return entry->second;
}

Value Interpreter::member(const Value& owner, std::string_view name, const Node* site, bool is_called) {
  Value result;
  for (const Atom& atom : owner) merge(result, heap_.spend_on(member_of(atom, name, site, is_called)));
  return result;
}

Value Interpreter::member_of(const Atom& owner, std::string_view name, const Node* site, bool is_called) {
  const bool is_field = owner.is(Kind::collection) && heap_.at(owner).fields.contains(name);
  if (const Row* row = find_row(kEverything, name);
      row != nullptr && !(is_field && language_.has_object_members)) {
    if (owner.is_callable()) escape({owner});
    return select(*row, owner.is_callable() ? Atom{} : owner, name, site);
  }
  if (owner.is_null()) return {};
  if (owner.is(Kind::collection)) return member_of_collection(owner, name, site, is_called);
  if (owner.is(Kind::text)) {
    if (const Row* row = find_row(kString, name)) return select(*row, owner, name, site);
  } else if (owner.is(Kind::thing)) {
    const Row* row = find_row(owner.type, name);
    if (row == nullptr) {
      not_understood(concat("Ambit does not know what `", spell(owner, name), "` does"));
      return data_value();
    }
    // A module that is harmless on the whole may still have a `save`, or an `os` that it imported.
    if (row->members != "*" || row->does != Does::keep) return select(*row, owner, name, site);
    if (name.starts_with('_') ||
        (find_row(name, "<import>") != nullptr && find_row(name, "<escape>") == nullptr)) {
      not_understood(concat("`", spell(owner, name), "` reaches inside a library"));
    }
  } else if (owner.is_callable()) {
    escape({owner});
  }
  return member_of_data(Atom{}, name, site, is_called);
}

Value Interpreter::member_of_collection(const Atom& owner, std::string_view name, const Node* site,
                                        bool is_called) {
  const Collection& collection = heap_.at(owner);
  const Row* row = find_row(kCollection, name);
  const bool is_field = collection.fields.contains(name);
  Value result;
  if (is_field || (language_.has_object_members && (row == nullptr || !collection.is_list))) {
    result = heap_.lookup(collection, {Kind::text, std::string(name)});
  }
  if (is_field && language_.has_object_members) return result;
  if (row != nullptr) {
    merge(result, select(*row, owner, name, site));
  } else if (is_called && stops_waiting()) {
    escape({owner});
    merge(result, member_of_data(Atom{}, name, site, true));
  }
  return result;
}

Value Interpreter::member_of_data(const Atom& owner, std::string_view name, const Node* site,
                                  bool is_called) {
  const Row* row = find_row(kAnything, name);
  if (row == nullptr && is_called) row = find_row(kAnythingCalled, name);
  return row != nullptr ? select(*row, owner, name, site) : data_value();
}

Value Interpreter::member_named(const Value& owner, const Value& names, const Node* site) {
  Value result;
  for (const std::string& name : texts(names)) {
    if (has_hole(name)) {
      not_understood("a member is chosen by a name that is worked out as the code runs");
      merge(result, data_value());
    } else {
      merge(result, member(owner, *names_.insert(name).first, site, true));
    }
  }
  return result;
}

Value Interpreter::select(const Row& row, const Atom& owner, std::string_view name, const Node* site) {
  if (row.is_property) return apply(row, owner, name, {}, site);
  Atom method = owner;
  method.method = &row;
  method.member = name;
  return {method};
}

Value Interpreter::use(const Atom& thing, std::string_view how, const Arguments& arguments,
                       const Node* site) {
  if (const Row* row = find_row(thing.type, how)) return apply(*row, thing, how, arguments, site);
  not_understood(concat("`", spell(thing, {}), "` is used in a way that Ambit cannot follow"));
  return data_value();
}

Value Interpreter::item(const Value& owner, const Value& key, const Node* site) {
  Value result;
  for (const Atom& atom : owner) {
    for (const Atom& name : heap_.spend_on(key)) {
      if (language_.has_object_members && name.is(Kind::text) && !has_hole(name.text)) {
        merge(result, member_named({atom}, {name}, site));
      } else if (atom.is(Kind::collection)) {
        merge(result, heap_.lookup(heap_.at(atom), name));
      } else if (atom.is(Kind::thing)) {
        merge(result, use(atom, "<item>", {{{name}}}, site));
      } else if (!atom.is_null()) {
        escape({atom});
        const bool may_be_method = language_.has_object_members && !name.is(Kind::scalar);
        merge(result, {Atom{Kind::data, {}, may_be_method ? kComputed : std::string_view()}});
      }
    }
  }
  return result;
}

Value Interpreter::elements(const Value& owner) {
  Value result;
  for (const Atom& atom : heap_.spend_on(owner)) {
    if (atom.is(Kind::collection)) {
      const Collection& collection = heap_.at(atom);
      merge(result, collection.is_list ? heap_.values(collection) : heap_.keys(collection));
    } else if (atom.is(Kind::thing)) {
      merge(result, use(atom, "<each>", {}, nullptr));
    } else if (!atom.is_null()) {
      merge(result, data_value());
    }
  }
  return result;
}

/// The value, with each list replaced by its elements.
Value Interpreter::flatten(const Value& value) {
  Value result;
  for (const Atom& atom : value) {
    merge(result, atom.is(Kind::collection) && heap_.at(atom).is_list ? elements({atom}) : Value{atom});
  }
  return result;
}

void Interpreter::store(const Value& owner, const Value& key, const Value& value) {
  for (const Atom& atom : heap_.spend_on(owner)) {
    if (atom.is(Kind::collection)) {
      for (const Atom& name : key) heap_.store(heap_.at(atom), name, value);
      continue;
    }
    escape(key);
    escape(value);
    if (!atom.is(Kind::thing)) continue;
    use(atom, "<set>", {{key, value}}, nullptr);
    if (key == text_value("argv")) escape(program_arguments());
  }
}

Value Interpreter::call(const Value& callee, const Arguments& arguments, const Node* site) {
  const Nesting nesting(call_depth_);
  Value result;
  for (const Atom& atom : callee) {
    const Value all = heap_.spend_on(arguments.all());
    heap_.spend(arguments.positional.size() + arguments.keywords.size());
    if (atom.method != nullptr) {
      merge(result, apply(*atom.method, receiver_of(atom), atom.member, arguments, site));
    } else if (atom.kind == Kind::thing) {
      merge(result, use(atom, "<call>", arguments, site));
    } else if (atom.kind == Kind::function) {
      pass_arguments(functions_[atom.id], arguments);
      merge(result, heap_.spend_on(functions_[atom.id].result.value));
    } else if (atom.type == kComputed || (atom.kind == Kind::scalar && has_hole(atom.text))) {
      not_understood("the name of a function is only known when the code runs");
    } else if (atom.kind == Kind::data) {
      escape(all);
      merge(result, data_value());
    }
  }
  return result;
}

void Interpreter::pass_arguments(Function& function, const Arguments& arguments) {
  std::map<std::string_view, Value> keywords = arguments.keywords;
  size_t next = 0;
  bool takes_positional = true;
  for (size_t i = 0; i < function.parameters.size(); ++i) {
    const Node& parameter = function.node->children[i + 1];
    const std::string_view name = parameter_name(parameter);
    Cell& cell = function.parameters[i];
    takes_positional &= parameter.op != Op::spread;
    if (parameter.op == Op::keyword) {
      const Atom rest = heap_.collection(&parameter, 0, false);
      for (const auto& [key, value] : keywords) store({rest}, text_value(std::string(key)), value);
      copy_fields(arguments.options, heap_.at(rest));
      heap_.grow(cell, {rest});
    } else if (takes_positional && next < arguments.positional.size()) {
      heap_.grow(cell, arguments.positional[next++]);
    } else if (const auto keyword = keywords.extract(name)) {
      heap_.grow(cell, keyword.mapped());
    } else {
      Value unplaced = arguments.more;
      merge(unplaced, item(arguments.options, text_value(std::string(name)), nullptr));
      heap_.grow(cell, unplaced.empty() && parameter.op == Op::name ? null_value() : unplaced);
    }
  }
  for (; next < arguments.positional.size(); ++next) heap_.grow(function.surplus, arguments.positional[next]);
  heap_.grow(function.surplus, arguments.more);
}

Value Interpreter::import(const std::string& name, const Node* site) {
  std::string_view rest = *names_.insert(name).first;
  if (language_.has_object_members && rest.starts_with("node:")) rest.remove_prefix(5);
  const auto is_module = [&](std::string_view module) {
    return !module.starts_with('<') && find_row(module, "<import>") != nullptr;
  };
  if (language_.has_object_members && is_path_specifier(rest)) {
    report(rest.ends_with(".json") ? Action::Kind::read : Action::Kind::run_file, name);
  } else if (has_hole(rest) || (language_.has_object_members && contains(rest, ':') && !is_module(rest))) {
    not_understood(concat("the module `", show_holes(name), "` could hold any code"));
  } else if (is_module(rest)) {
    return {Atom{Kind::thing, {}, rest}};
  } else if (const std::string_view top = take_until(rest, '.');
             !language_.has_object_members && is_module(top)) {
    Value module = {Atom{Kind::thing, {}, top}};
    while (!rest.empty()) module = member(module, take_until(rest, '.'), site);
    return module;
  } else {
    report(Action::Kind::import_module, name);
  }
  return data_value();
}

void Interpreter::escape(const Value& value) {
  for (const Atom& atom : heap_.spend_on(value)) {
    if (atom.is_inert()) continue;
    if (released_.emplace(atom, true).second) pending_releases_.emplace_back(atom, true);
  }
}

/// A milder escape, to code that reads a value and calls the functions in it, but keeps and changes nothing.
void Interpreter::show(const Value& value) {
  for (const Atom& atom : heap_.spend_on(value)) {
    if (atom.is_inert()) continue;
    if (released_.emplace(atom, false).second) pending_releases_.emplace_back(atom, false);
  }
}

void Interpreter::release(const Atom& atom, bool escapes) {
  if (atom.is_callable()) {
    escape(call({atom}, Arguments::anything(), nullptr));
  } else if (atom.kind == Kind::collection) {
    Collection& collection = heap_.at(atom);
    Value contents = heap_.values(collection);
    merge(contents, collection.other_keys.value);
    if (!escapes) return show(contents);
    escape(contents);
    heap_.store(collection, Atom{}, data_value());
  } else if (escapes) {
    use(atom, "<escape>", {}, nullptr);
  } else if (find_row(atom.type, "<shown>") != nullptr) {
    use(atom, "<shown>", {}, nullptr);
  }
}

}  // namespace ambit::languages::script
