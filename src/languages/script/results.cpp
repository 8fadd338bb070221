// The values that rows of the library give.

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "languages/script/interpreter.hpp"

namespace ambit::languages::script {
namespace {

using Kind = Atom::Kind;

/// The collections that one call can make.
enum Slot { kResult, kTuple, kNames, kArguments };

std::string trimmed(std::string_view text) {
  return std::string(trim(text));
}

std::string normalised(std::string_view text) {
  return text.starts_with('/') && !has_hole(text) ? path::normalise(text) : std::string(text);
}

std::string relative_path(std::string_view path, std::string_view folder) {
  const bool is_beneath = !has_hole(folder) && path::is_within(path, folder);
  return is_beneath ? std::string(path::relative_to(path, folder)) : any_text();
}

std::string folder_part_of(std::string_view path) {
  return path.find_first_of(std::string{'/', kAnyText, kAnyFolders}) == path.npos ? "" : parent_of(path);
}

std::string glob_paths(std::string_view glob) {
  // Alternatives may hold whole paths.
  const size_t brace = glob.find('{');
  const bool spans_folders = brace != glob.npos && glob.find('/', brace) < glob.rfind('}');
  return spans_folders ? any_text() : glob_to_holes(glob);
}

bool is_absent(const Value& value) {
  return value == null_value();
}

}  // namespace

Value Interpreter::result_of(const Call& call) {
  const Value& first = call.operands[0];
  const std::string_view type = call.row.type;
  switch (call.row.gives) {
    case Gives::data: return data_value();
    case Gives::number: return number_value();
    case Gives::thing:
      return {
          Atom{Kind::thing, {}, type.empty() ? *names_.insert(spell(call.self, call.member)).first : type}};
    case Gives::same: return first;
    case Gives::self: return {call.self};
    case Gives::self_or_data: return {call.self, Atom{}};
    case Gives::returned: return call.returned;
    case Gives::arguments: return program_arguments();
    case Gives::element: {
      Value found = elements(first);
      // `max(a, b)` and `next(items, default)`.
      const auto& keywords = call.arguments.keywords;
      if (call.arguments.all() != first && (!keywords.contains("key") || keywords.contains("default")))
        merge(found, data_value());
      return found;
    }
    case Gives::variable: {
      Value found = call.operands[1];
      for (const std::string& name : texts(first))
        merge(found, text_value(name == "HOME" ? home() : any_text()));
      return found;
    }
    case Gives::slice: return slice(call);
    case Gives::split: return split_text(call);
    case Gives::formatted: return format(first, brace_pieces, call.arguments);
    case Gives::module: {
      Value modules;
      for (const std::string& name : texts(first)) merge(modules, import(name, call.site));
      return modules;
    }
    case Gives::member:
    case Gives::item: {
      Value found = call.row.gives == Gives::item ? item(first, call.operands[1], call.site)
                                                  : member_named(first, call.operands[1], call.site);
      merge(found, call.operands[2]);
      return found;
    }
    case Gives::elements:
    case Gives::numbers:
    case Gives::numbered:
    case Gives::zipped:
    case Gives::keys:
    case Gives::values:
    case Gives::entries:
    case Gives::mapped:
    case Gives::flattened:
    case Gives::concatenated:
    case Gives::stem_and_suffix:
    case Gives::names:
    case Gives::children:
    case Gives::matches:
    case Gives::walk: return collection_result(call);
    default: return text_value(text_result(call), type);
  }
}

Value Interpreter::collection_result(const Call& call) {
  const Value& first = call.operands[0];
  const auto list_of = [&](const Value& element) { return heap_.list_of(call.site, kResult, element); };
  const auto tuple = [&](const std::vector<Value>& items) { return heap_.list(call.site, kTuple, items); };
  const auto paths = [&](const Texts& texts) { return list_of(text_value(texts, call.row.type)); };
  switch (call.row.gives) {
    case Gives::elements: return list_of(elements(first));
    case Gives::numbers: return list_of(number_value());
    case Gives::numbered: return list_of(tuple({number_value(), elements(first)}));
    case Gives::mapped: return list_of(call.returned);
    case Gives::flattened: return list_of(flatten(call.returned));
    case Gives::concatenated: {
      Value parts = call.arguments.all();
      parts.insert(call.self);
      return list_of(flatten(parts));
    }
    case Gives::zipped: {
      std::vector<Value> items;
      for (const Value& argument : call.arguments.positional) items.push_back(elements(argument));
      return list_of(heap_.list(call.site, kTuple, items, elements(call.arguments.more)));
    }
    case Gives::stem_and_suffix:
      return tuple({text_value(transform(texts(first), without_suffix)), text_value(any_name())});
    case Gives::names:
      if (may_be_true(call.operands[2])) return list_of(text_value("", "<entry>"));
      return paths({may_be_true(call.operands[1]) ? anything_beneath({}) : any_name()});
    case Gives::children: return paths(cross(texts(first), {any_name()}, append_paths));
    case Gives::matches: return paths(glob_matches(call));
    case Gives::walk: {
      const Value names = heap_.list_of(call.site, kNames, text_value(any_name()));
      const Texts folders = cross(texts(first), {{kAnyFolders}}, append_paths);
      return list_of(tuple({text_value(folders, call.row.type), names, names}));
    }
    case Gives::entries: return list_of(tuple({view_of(first, Gives::keys), view_of(first, Gives::values)}));
    default: return list_of(view_of(first, call.row.gives));
  }
}

/// Any key, or any value, of a collection.
Value Interpreter::view_of(const Value& collection, Gives view) {
  Value result;
  for (const Atom& atom : collection) {
    if (atom.is(Kind::collection)) {
      merge(result, view == Gives::keys ? heap_.keys(heap_.at(atom)) : heap_.values(heap_.at(atom)));
    } else {
      if (view == Gives::values) escape({atom});
      merge(result, data_value());
    }
  }
  return result;
}

Value Interpreter::slice(const Call& call) {
  if (!call.self.is(Kind::collection)) return text_value(transform(texts(call.operands[0]), altered));
  const Collection& list = heap_.at(call.self);
  const auto position = [&](const Value& value, size_t otherwise) {
    return is_absent(value) ? otherwise : value.size() == 1 ? index_of(*value.begin()) : SIZE_MAX;
  };
  const size_t start = position(call.operands[1], 0);
  const size_t end = position(call.operands[2], list.items.size());
  if (!list.is_ordered || start == SIZE_MAX || end == SIZE_MAX) {
    return heap_.list_of(call.site, kResult, heap_.values(list));
  }
  std::vector<Value> items;
  for (size_t i = start; i < std::min(end, list.items.size()); ++i) items.push_back(list.items[i].value);
  return heap_.list(call.site, kResult, items, Value(list.others.value));
}

Value Interpreter::program_arguments() {
  std::vector<Value> items = {text_value(language_.has_object_members ? "node" : "-c")};
  for (const std::string& argument : surroundings_.arguments) items.push_back(text_value(argument));
  if (language_.has_object_members) {
    // `node -e` puts the first argument at 1, and `node -` at 2.
    items.emplace_back();
    for (size_t i = items.size() - 1; i > 1; --i) merge(items[i], items[i - 1]);
  }
  return heap_.list(nullptr, kArguments, items);
}

Value Interpreter::split_text(const Call& call) {
  const Texts wholes = texts(call.operands[0]);
  const Texts separators = is_absent(call.operands[1]) ? Texts{" \t\r\n"} : texts(call.operands[1]);
  if (wholes.empty() || separators.empty()) return {};
  const bool is_simple = wholes.size() == 1 && separators.size() == 1 &&
                         !has_hole(wholes[0] + separators[0]) && is_absent(call.operands[2]);
  const bool by_blanks = is_absent(call.operands[1]) && !language_.has_object_members;
  if (!is_simple || (!by_blanks && separators[0].size() != 1)) {
    return heap_.list_of(call.site, kNames, text_value(transform(wholes, altered)));
  }
  std::vector<Value> items;
  if (by_blanks) {
    // shlex.split comes here too, and gives these characters a meaning.
    if (call.self.kind == Kind::thing && wholes[0].find_first_of("'\"\\") != std::string::npos)
      return data_value();
    for (const std::string_view word : split(wholes[0])) items.push_back(text_value(std::string(word)));
  } else {
    const std::string terminated = wholes[0] + separators[0];
    for (std::string_view rest = terminated; !rest.empty();) {
      items.push_back(text_value(std::string(take_until(rest, separators[0][0]))));
    }
  }
  return heap_.list(call.site, kResult, items);
}

Texts Interpreter::text_result(const Call& call) {
  const auto first = [&] { return texts(call.operands[0]); };
  switch (call.row.gives) {
    case Gives::name: return {any_name()};
    case Gives::trimmed:
      return is_absent(call.operands[1]) ? transform(first(), trimmed) : transform(first(), altered);
    case Gives::altered: return transform(first(), altered);
    case Gives::replaced: return replace_text(call);
    case Gives::glued: return glue_text(call);
    case Gives::joined: return join_arguments(call, {call.self.text}, join_paths);
    case Gives::appended: return join_arguments(call, {""}, append_paths);
    case Gives::absolute: {
      const Texts start = cross(working_directories(), {call.self.text}, join_paths);
      return transform(join_arguments(call, start, join_paths), normalised);
    }
    case Gives::resolved: return transform(cross(working_directories(), first(), join_paths), normalised);
    case Gives::relative: return cross(first(), texts(call.operands[1]), relative_path);
    case Gives::quoted: return transform(first(), shell_quote);
    case Gives::url:
      return is_absent(call.operands[1]) ? first() : cross(texts(call.operands[1]), first(), join_urls);
    case Gives::parent: return transform(first(), parent_of);
    case Gives::folder_part: return transform(first(), folder_part_of);
    case Gives::base_name: return transform(first(), base_name_of);
    case Gives::with_name: return cross(transform(first(), parent_of), texts(call.operands[1]), append_paths);
    case Gives::with_suffix:
      return cross(transform(first(), without_suffix), texts(call.operands[1]), end_to_end);
    case Gives::temporary: return temporary_paths(call);
    case Gives::expanded: {
      Texts paths = first();
      for (std::string& path : paths) {
        if (path.starts_with('~'))
          path = path == "~" || path.starts_with("~/") ? home() + path.substr(1) : any_text();
      }
      return paths;
    }
    default: return first();
  }
}

Texts Interpreter::replace_text(const Call& call) {
  const Texts froms = texts(call.operands[1]);
  const Texts tos = texts(call.operands[2]);
  Texts results;
  for (const std::string& text : texts(call.operands[0])) {
    const bool is_known = froms.size() == 1 && tos.size() == 1 && !froms[0].empty() &&
                          !contains(tos[0], '$') && !has_hole(text + froms[0]) &&
                          text.find(froms[0]) == text.rfind(froms[0]);
    const auto is_tame = [](const std::string& piece) { return altered(piece) == any_name(); };
    if (is_known) {
      results.push_back(replace_all(text, froms[0], tos[0]));
    } else if (!froms.empty() && !tos.empty()) {
      // A change of suffix, such as `.md` to `.html`, leaves the folder alone.
      const std::string folder = text.substr(0, text.rfind('/') + 1);
      const auto spares_folder = [&](const std::string& from) {
        return folder.empty() || (from.size() > 1 && from[0] == '.' && !has_hole(from) &&
                                  !contains(from, '/') && !contains(folder, from));
      };
      const bool stays = is_tame(text.substr(folder.size())) &&
                         std::all_of(tos.begin(), tos.end(), is_tame) &&
                         std::all_of(froms.begin(), froms.end(), spares_folder);
      results.push_back(stays ? folder + any_name() : any_text());
    }
  }
  return results;
}

Texts Interpreter::glue_text(const Call& call) {
  show(call.operands[0]);
  const Texts separators = texts(call.operands[1]);
  Texts results;
  for (const Atom& atom : call.operands[0]) {
    const bool is_short =
        atom.is(Kind::collection) && heap_.at(atom).is_list && heap_.at(atom).items.size() < 32;
    if (!is_short || separators.size() > 1 || results.size() > kMaxAlternatives) return {any_text()};
    for (const Words& words : word_lists({atom}, true)) {
      for (const std::string& separator : separators) results.push_back(join(words, separator));
    }
  }
  return results;
}

Texts Interpreter::join_arguments(const Call& call, Texts start, TextOperator join) {
  for (const Value& argument : call.arguments.positional) {
    start = cross(texts(text_value(start)), texts(argument), join);
  }
  if (!call.arguments.more.empty() || !call.arguments.keywords.empty()) return {any_text()};
  for (std::string& path : start) {
    if (path.empty()) path = ".";
  }
  return start;
}

Texts Interpreter::glob_matches(const Call& call) {
  Texts folders = may_be_true(call.operands[1]) ? texts(call.operands[1]) : Texts{""};
  if (call.row.does == Does::glob_beneath) folders = cross(folders, {{kAnyFolders}}, append_paths);
  const Texts patterns = transform(targets(call.operands[0]), glob_paths);
  Texts matches = cross(folders, patterns, join_paths);
  // Only pathlib puts the folder in front of what it finds.
  if (call.row.type.empty() && may_be_true(call.operands[1])) {
    matches.insert(matches.end(), patterns.begin(), patterns.end());
  }
  return matches;
}

Texts Interpreter::temporary_paths(const Call& call) {
  const Texts folders = may_be_true(call.operands[0]) ? texts(call.operands[0]) : Texts{"/tmp"};
  const Texts prefixes = may_be_true(call.operands[1]) ? texts(call.operands[1]) : Texts{"tmp"};
  // The name is new. Written as a hole, it would stand for other programs' files as well.
  return cross(cross(folders, prefixes, join_paths), {"XXXXXX"}, end_to_end);
}

Texts Interpreter::working_directories() const {
  if (changes_directory_ || surroundings_.working_directory.empty()) return {any_text()};
  return {std::string(surroundings_.working_directory)};
}

std::string Interpreter::home() const {
  return exported_.contains("HOME") || surroundings_.home.empty() ? any_text()
                                                                  : std::string(surroundings_.home);
}

}  // namespace ambit::languages::script
