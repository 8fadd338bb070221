#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// What a language's built-ins and libraries do is a table of rows.
//
// A row's `owners` are modules or types, and its `members` may use `*`; both are lists separated by spaces.
// The first row that fits is used, and a member with no row is not understood. Members in angle brackets
// stand for other uses of the owner:
//
//   <call>    calling it         <each>  looping over it      <shown>   printing it or making text of it
//   <item>    subscripting it    <set>   assigning into it    <escape>  passing it out of sight
//   <import>  importing it: only owners with this member, or with `*`, are modules
//
// `operands` says where the call's operands are, separated by spaces. Each lists places to try, separated by
// `|`: a position, a keyword (in JavaScript, a key of an options object), `self`, `member` (the member's own
// name), `=TEXT`, or `none`. An operand that is nowhere to be found could be anything. `!keyword` is no
// operand: it says that the call is not understood when that keyword is set.

namespace ambit::languages::script {

/// Owners that are no module or library type. No import can name them.
inline constexpr std::string_view kGlobals = "<globals>";
inline constexpr std::string_view kString = "<string>";
inline constexpr std::string_view kCollection = "<collection>";
/// Members that tell what a value of unknown type is, wherever they appear.
inline constexpr std::string_view kAnything = "<anything>";
/// The same for names that are also ordinary fields, and count only when called.
inline constexpr std::string_view kAnythingCalled = "<anything()>";
/// Members that every value has, or that mean the same on all.
inline constexpr std::string_view kEverything = "<everything>";

/// Library types that the interpreter itself knows.
inline constexpr std::string_view kPath = "<path>";
inline constexpr std::string_view kStream =
    "<stream>";  ///< An open file or a buffer, where a path could stand.
inline constexpr std::string_view kEnvironment = "<environment>";

/// A call's effect, with the operands that it takes.
enum class Does : uint8_t {
  nothing,        ///< Only looks at its arguments, and calls those that are functions.
  keep,           ///< Has no effect of its own, but may keep, change or return its arguments.
  keep_self,      ///< The same, and may change `self` in any way.
  keep_elements,  ///< The same, but only with the elements of `self`.
  unknown,
  evaluate,          ///< Runs text or stored data as code.
  list,              ///< path
  glob,              ///< pattern, folder
  glob_beneath,      ///< pattern, folder
  read,              ///< path or URL, or a list of them
  read_tree,         ///< path
  read_all,          ///< Every argument is a path.
  read_if_safe,      ///< path, `true` or a `<safe>` thing; otherwise it evaluates
  write_from,        ///< path, content, which may be a file
  write,             ///< path or URL
  write_beneath,     ///< folder
  create_temporary,  ///< folder or none, prefix
  open,              ///< path, mode
  remove,            ///< path, whether recursive
  copy,              ///< from, to
  move,              ///< from, to
  move_if_path,      ///< from, to, an argument that no method of a path has
  link,              ///< existing, new
  change_directory,  ///< path
  run,               ///< program or words, further words, whether through a shell
  run_file,          ///< path
  request,           ///< URL, method, body
  request_host,      ///< URL or Node's options for one, method
  download,          ///< URL, path, body
  read_variable,     ///< name
  set_variable,      ///< name, value
  read_environment,
  signal,          ///< signal
  open_database,   ///< path
  sql,             ///< statements, and the database if it is not `self`
  append,          ///< Adds the arguments to `self`.
  append_all,      ///< Adds their elements.
  rearrange,       ///< Changes the order of `self`, and may add the arguments.
  sort,            ///< collection, function
  call_with_each,  ///< collection, function
  call_with,       ///< value, function
};

/// A call's result, made from the first operand unless more are named. Text becomes a `type` if the row has
/// one.
enum class Gives : uint8_t {
  data,
  number,
  name,   ///< Text such as a date or a hash.
  thing,  ///< The module or a value of the type `type`.
  same,
  self,
  self_or_data,
  text,
  module,
  member,    ///< value, name, default
  item,      ///< collection, key, default
  variable,  ///< name, default
  arguments,
  // Collections.
  element,
  elements,
  slice,  ///< collection or text, start, end
  numbers,
  numbered,
  zipped,
  keys,
  values,
  entries,
  returned,      ///< What the function that it called gave.
  mapped,        ///< A list of those.
  flattened,     ///< The same, with lists among them opened up.
  concatenated,  ///< `self` and the arguments, likewise.

  // Text.
  trimmed,
  quoted,
  url,        ///< URL, base
  altered,    ///< Some other text with no more slashes in it.
  replaced,   ///< text, from, to
  formatted,  ///< Python's str.format.
  split,      ///< text, separator
  glued,      ///< collection, separator
  // Paths.
  joined,    ///< `self` and all the arguments; an absolute one starts afresh.
  appended,  ///< All the arguments, with slashes between.
  absolute,  ///< `joined`, from the working directory.
  resolved,  ///< The first operand, from the working directory.
  relative,  ///< path, folder
  parent,
  folder_part,  ///< The same, but empty for a bare name.
  base_name,
  stem_and_suffix,
  with_name,    ///< path, name
  with_suffix,  ///< path, suffix
  expanded,     ///< With `~` made the home folder.
  temporary,    ///< folder or none, prefix
  names,        ///< folder, whether recursive, whether as `<entry>` things
  children,
  matches,  ///< Those of the row's glob.
  walk,
};

struct Row {
  std::string_view owners;
  std::string_view members;
  Does does = Does::nothing;
  std::string_view operands = {};
  Gives gives = Gives::data;
  std::string_view type = {};
  bool is_property = false;  ///< It applies as soon as it is named, without a call.
};

constexpr Row property(Row row) {
  row.is_property = true;
  return row;
}

/// Members that are plain data, or functions and classes with no effect.
constexpr Row harmless(std::string_view owners, std::string_view members) {
  return property({owners, members, Does::keep});
}

/// Members that are the module or the value of type `type`. An empty type is the member's own dotted name.
constexpr Row part(std::string_view owners, std::string_view members, std::string_view type = {}) {
  return property({owners, members, Does::nothing, {}, Gives::thing, type});
}

struct Language {
  std::string_view name;
  std::span<const Row> rows;
  /// JavaScript's way: `a.b` is `a['b']`, keywords come in objects, and modules are named by paths.
  bool has_object_members;

  const Row* find(std::string_view owner, std::string_view member) const;
};

}  // namespace ambit::languages::script
