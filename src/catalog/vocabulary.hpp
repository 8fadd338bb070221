#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The words of the catalogue's format. docs/catalogue.md says what each means.

namespace ambit::catalog {

// clang-format off
enum class Role : uint8_t {
  text, list, read, print, archive, upload, write, edit, create, delete_file, delete_tree, permissions_tree,
  device, cwd, run, url, host, database, source, destination, data, program, task, npm_task, make_task,
  just_task, mise_task, package, process, variable, python, javascript, awk, sed, jq, perl, ruby, php, r, sql,
  graphql, mongo, sql_file, awk_file, sed_file, git_option, unknown, shell,
  // These take the words after them too.
  command, contained, script, package_command, project_command, python_module,
};
// clang-format on

constexpr bool takes_rest(Role role) {
  return role >= Role::command;
}

enum class Prints : uint8_t {
  anything,
  name,
  paths,
  lines,
  installed_path,
  temp_path,
  project_path,
  settings
};

/// Indexed by the enumerations.
std::span<const std::string_view> role_names();
std::span<const std::string_view> prints_names();

}  // namespace ambit::catalog
