#include "catalog/vocabulary.hpp"

namespace ambit::catalog {
namespace {

// clang-format off
constexpr std::string_view kRoles[] = {
    "text", "list", "read", "print", "archive", "upload", "write", "edit", "create", "delete", "delete-tree",
    "permissions-tree", "device", "cwd", "run", "url", "host", "database", "source", "destination", "data",
    "program", "task", "npm-task", "make-task", "just-task", "mise-task", "package", "process", "variable",
    "python", "javascript", "awk", "sed", "jq", "perl", "ruby", "php", "r", "sql", "graphql", "mongo",
    "sql-file", "awk-file", "sed-file", "git-option", "unknown", "shell", "command", "contained", "script",
    "package-command", "project-command", "python-module",
};
// clang-format on
static_assert(std::size(kRoles) == static_cast<size_t>(Role::python_module) + 1);

constexpr std::string_view kPrints[] = {"anything",       "name",      "paths",        "lines",
                                        "installed-path", "temp-path", "project-path", "settings"};

}  // namespace

std::span<const std::string_view> role_names() {
  return kRoles;
}
std::span<const std::string_view> prints_names() {
  return kPrints;
}

}  // namespace ambit::catalog
