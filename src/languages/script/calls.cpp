// Applying a row of the library: finding its operands and reporting its effect.

#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/script/interpreter.hpp"

namespace ambit::languages::script {
namespace {

using Kind = Atom::Kind;
using Act = Action::Kind;

constexpr size_t kMaxOperands = 3;

bool may_send(const std::string& method) {
  return !is_one_of(to_lower(method), {"get", "head", "options"});
}

bool may_be_path(const Value& value) {
  return std::any_of(value.begin(), value.end(), [](const Atom& atom) {
    return atom.is(Kind::data) || atom.is(Kind::text) || atom.is(Kind::thing);
  });
}

bool is_on_data(const Action& action) {
  return action.kind == Act::query_data || action.kind == Act::change_data ||
         action.kind == Act::destroy_data;
}

bool is_in_memory(std::string_view database) {
  return database.empty() || database == ":memory:";
}

/// The path that a `file:` URI stands for. Any other name is a path already.
std::string local_file(std::string_view name) {
  if (!name.starts_with("file:")) return std::string(name);
  name.remove_prefix(name.starts_with("file:///") ? 7 : 5);
  return contains(name, '%') ? any_text() : std::string(take_until(name, '?'));
}

/// Whether the row sees to its arguments itself, so that they are not simply shown.
bool follows_arguments(const Row& row) {
  const auto is_any = [](auto what, auto... choices) { return ((what == choices) || ...); };
  return is_any(row.does, Does::run, Does::append, Does::append_all, Does::rearrange, Does::sort,
                Does::call_with_each, Does::call_with) ||
         (row.does == Does::nothing &&
          is_any(row.gives, Gives::same, Gives::member, Gives::item, Gives::keys, Gives::values,
                 Gives::entries, Gives::zipped, Gives::concatenated));
}

}  // namespace

Value Interpreter::apply(const Row& row, const Atom& self, std::string_view member,
                         const Arguments& arguments, const Node* site) {
  heap_.spend(4);
  Call call{row, self, member, arguments, site};
  for (const std::string_view places : split(row.operands)) {
    if (!places.starts_with('!')) {
      call.operands.push_back(operand(call, places));
    } else if (may_be_true(operand(call, concat(places.substr(1), "|none")))) {
      not_understood(concat("Ambit cannot follow `", spell(self, member), "` with `", places.substr(1), "`"));
    }
  }
  call.operands.resize(kMaxOperands, null_value());
  if (!follows_arguments(row)) show(arguments.all());
  perform(call);
  return result_of(call);
}

Value Interpreter::operand(const Call& call, std::string_view places) {
  Value found;
  while (!places.empty()) {
    const std::string_view place = take_until(places, '|');
    Value certain;
    if (place == "self") {
      certain = {call.self};
    } else if (place == "none") {
      certain = null_value();
    } else if (place == "member" || place.starts_with('=')) {
      certain = place == "=true" ? scalar_value("true")
                                 : text_value(std::string(place == "member" ? call.member : place.substr(1)));
    } else if (const size_t index = index_of({Kind::scalar, std::string(place)}); index == SIZE_MAX) {
      if (!find_keyword(call.arguments, place, found)) continue;
    } else if (index < call.arguments.positional.size()) {
      certain = call.arguments.positional[index];
    } else {
      merge(found, call.arguments.more);
      continue;
    }
    merge(found, certain);
    return heap_.spend_on(found);
  }
  return found.empty() ? data_value() : heap_.spend_on(found);
}

/// Adds what the keyword may be to `found`, and says whether it is sure to be given.
bool Interpreter::find_keyword(const Arguments& arguments, std::string_view name, Value& found) {
  if (const auto keyword = arguments.keywords.find(name); keyword != arguments.keywords.end()) {
    merge(found, keyword->second);
    return true;
  }
  const auto search = [&](const Value& options, bool may_be_data) {
    bool is_given = !options.empty();
    for (const Atom& atom : heap_.spend_on(options)) {
      const bool is_record = atom.is(Kind::collection) && !heap_.at(atom).is_list;
      if (is_record) merge(found, heap_.lookup(heap_.at(atom), {Kind::text, std::string(name)}));
      if (may_be_data && atom.is(Kind::data)) merge(found, data_value());
      is_given &= is_record && heap_.at(atom).fields.contains(name);
    }
    return is_given;
  };
  bool is_given = search(arguments.options, true);
  if (!language_.has_object_members) return is_given;
  for (size_t i = 0; i < arguments.positional.size(); ++i) is_given |= search(arguments.positional[i], i > 0);
  search(arguments.more, true);
  return is_given;
}

void Interpreter::perform(Call& call) {
  const Value& first = call.operands[0];
  const Value& second = call.operands[1];
  switch (call.row.does) {
    case Does::nothing: return;
    case Does::keep: return escape(call.arguments.all());
    case Does::keep_self:
    case Does::keep_elements:
      escape(call.row.does == Does::keep_self ? Value{call.self} : elements({call.self}));
      return escape(call.arguments.all());
    case Does::read_all: return touch(Act::read, targets(call.arguments.all()));
    case Does::read_if_safe:
      if (second == scalar_value("true") || second == text_value("", "<safe>"))
        return touch(Act::read, targets(first));
      [[fallthrough]];
    case Does::evaluate:
      return not_understood(concat("`", spell(call.self, call.member), "` runs text or stored data as code"));
    case Does::unknown:
      return not_understood(concat("Ambit cannot follow what `", spell(call.self, call.member), "` does"));
    case Does::list: return touch(Act::list, targets(first));
    case Does::glob:
    case Does::glob_beneath: return touch(Act::list, glob_matches(call));
    case Does::read: return touch(Act::read, targets(first));
    case Does::read_tree: return touch(Act::read_tree, targets(first));
    case Does::write_from: escape(second); [[fallthrough]];
    case Does::write: return touch(Act::write, targets(first));
    case Does::write_beneath: return touch(Act::write, transform(targets(first), anything_beneath));
    case Does::create_temporary: return touch(Act::write, temporary_paths(call));
    case Does::open: return open_file(call);
    case Does::remove: return touch(may_be_true(second) ? Act::remove_tree : Act::remove, targets(first));
    case Does::move_if_path:
      // Strings and data frames have methods of the same names, which take two arguments or a dictionary.
      if (call.operands[2] != null_value() || !may_be_path(second)) return escape(call.arguments.all());
      [[fallthrough]];
    case Does::copy:
    case Does::move:
    case Does::link: return transfer(call);
    case Does::change_directory:
      heap_.set(changes_directory_, true);
      return touch(Act::change_directory, texts(first));
    case Does::run: return run_process(call);
    case Does::run_file: return touch(Act::run_file, targets(first));
    case Does::request_host: call.operands[0] = url_of_options(call); [[fallthrough]];
    case Does::request: {
      const Texts methods = may_be_true(second) ? texts(second) : Texts();
      return request(call,
                     std::any_of(methods.begin(), methods.end(), may_send) || may_be_true(call.operands[2]));
    }
    case Does::download:
      request(call, may_be_true(call.operands[2]));
      return touch(Act::write, targets(second));
    case Does::read_variable:
      for (const std::string& name : texts(first)) {
        has_hole(name) ? report(Act::read_environment, {}) : report(Act::read_variable, name);
      }
      return;
    case Does::set_variable:
      for (const std::string& name : texts(first)) heap_.grow(exported_[name], second);
      return;
    case Does::read_environment: return report(Act::read_environment, {});
    case Does::signal:
      if (first != scalar_value("0")) report(Act::signal_process, {});
      return;
    case Does::open_database:
      for (const std::string& name : targets(first)) {
        if (!is_in_memory(local_file(name))) report(Act::query_data, local_file(name));
      }
      return;
    case Does::sql: return run_sql(call);
    case Does::append:
    case Does::append_all:
    case Does::rearrange: return change_collection(call);
    case Does::sort: heap_.set(heap_.at(call.self).is_ordered, false); [[fallthrough]];
    case Does::call_with_each:
    case Does::call_with: return call_back(call);
  }
}

void Interpreter::change_collection(const Call& call) {
  Collection& collection = heap_.at(call.self);
  const Value added = call.arguments.all();
  if (call.row.does == Does::rearrange) {
    heap_.set(collection.is_ordered, false);
    if (!added.empty()) heap_.store(collection, Atom{}, added);
  } else {
    heap_.grow(collection.others, call.row.does == Does::append ? added : elements(added));
  }
}

void Interpreter::call_back(Call& call) {
  const Value& subject = call.operands[0];
  const Value& function = call.operands[1];
  Arguments arguments{{call.row.does == Does::call_with ? subject : elements(subject)}};
  if (call.row.does == Does::sort) arguments.positional.push_back(arguments.positional[0]);
  if (call.row.does == Does::call_with_each && language_.has_object_members) {
    arguments.positional.push_back(number_value());
    arguments.positional.push_back(subject);
  }
  // Whatever else the row was given may be a second function, or further arguments for this one.
  for (const Value& other : call.arguments.positional) {
    if (other == subject || other == function) continue;
    escape(other);
    arguments.more = data_value();
  }
  for (const auto& [name, other] : call.arguments.keywords) {
    if (other != function) escape(other);
  }
  merge(arguments.more, elements(call.arguments.more));
  call.returned =
      function == null_value() ? arguments.positional[0] : this->call(function, arguments, call.site);
}

/// The paths or URLs that an operand names. Open files and descriptors name none.
Texts Interpreter::targets(const Value& value) {
  Value named = flatten(value);
  const size_t unnamed =
      std::erase_if(named, [](const Atom& atom) { return atom.is(Kind::scalar) || atom.is_thing(kStream); });
  return named.empty() && unnamed > 0 ? Texts() : texts(named);
}

void Interpreter::touch(Act kind, const Texts& paths) {
  for (const std::string& path : paths) {
    if (scheme_of(path).empty()) {
      report(kind, path.empty() ? "." : path);
    } else if (path.starts_with("file:")) {
      report(kind, local_file(path));
    } else if (kind == Act::run_file) {
      not_understood("it runs code from a URL");
    } else {
      report(kind == Act::read || kind == Act::list ? Act::fetch : Act::send, path);
    }
  }
}

void Interpreter::open_file(const Call& call) {
  const Texts paths = targets(call.operands[0]);
  for (const std::string& spelt : texts(call.operands[1])) {
    const std::string_view mode = std::string_view(spelt).substr(0, spelt.find_first_of(":|"));
    const bool does_both = has_hole(mode) || is_number(mode) || contains(mode, '+');
    const bool writes = mode.find_first_of("wax") != mode.npos;
    if (does_both || !writes) touch(Act::read, paths);
    if (does_both || writes) touch(Act::write, paths);
  }
}

void Interpreter::transfer(const Call& call) {
  const Texts destinations = targets(call.operands[1]);
  for (const std::string& from : targets(call.operands[0])) {
    for (const std::string& to : destinations) {
      if (call.row.does == Does::link) {
        report(Act::run_command, {}, {"ln", "-s", "--", from, to});
      } else {
        report(call.row.does == Does::copy ? Act::copy : Act::move, from, {to});
      }
    }
  }
}

Value Interpreter::url_of_options(const Call& call) {
  Value urls = call.operands[0];
  const size_t options = std::erase_if(urls, [](const Atom& atom) { return atom.is(Kind::collection); });
  if (options == 0 && !may_be_true(operand(call, "hostname|host|none"))) return urls;
  Texts parts = {concat(call.self.type, "://")};
  for (const std::string_view places : {"hostname|host|=localhost", "=:", "port|=80", "path|=/"}) {
    const bool is_tls_port = call.self.type == "https" && places.starts_with("port");
    parts = cross(parts, texts(operand(call, is_tls_port ? "port|=443" : places)), end_to_end);
  }
  merge(urls, text_value(parts));
  return urls;
}

void Interpreter::request(const Call& call, bool sends) {
  for (std::string url : texts(call.operands[0])) {
    if (scheme_of(url).empty() && !url.starts_with(kAnyText) && !url.starts_with("file:")) {
      url = append_paths(call.self.text.empty() ? any_text() : call.self.text, url);
    }
    if (url.starts_with("file:")) {
      report(sends ? Act::write : Act::read, local_file(url));
    } else {
      report(sends ? Act::send : Act::fetch, url);
    }
  }
}

void Interpreter::run_sql(const Call& call) {
  for (const Atom& connection : may_be_true(call.operands[1]) ? call.operands[1] : Value{call.self}) {
    const std::string database = connection.kind == Kind::thing ? local_file(connection.text) : any_text();
    for (const std::string& statements : texts(call.operands[0])) {
      heap_.spend(statements.size() / 4);
      for (Action& action : analyse_sql(statements)) {
        if (is_on_data(action) && action.target.empty()) {
          if (is_in_memory(database)) continue;
          action.target = database;
        }
        report(action.kind, std::move(action.target), std::move(action.words));
      }
    }
  }
}

}  // namespace ambit::languages::script
