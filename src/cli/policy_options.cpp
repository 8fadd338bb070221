#include "cli/policy_options.hpp"

#include "base/terminal.hpp"
#include "base/text.hpp"

namespace ambit::cli {

std::string chosen_folder(const Arguments& arguments) {
  return absolute_path(arguments.value("--cwd"));
}

policy::Options engine_options(const Arguments& arguments) {
  policy::Options options{.role = arguments.value("--role")};
  if (arguments.has("--policy")) options.policy_folder = absolute_path(arguments.value("--policy"));
  if (arguments.has("--mode")) options.mode = parse_mode(arguments.value("--mode"), "--mode");
  return options;
}

void print_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) print_error(concat("ambit: note: ", printable(note), "\n"));
}

}  // namespace ambit::cli
