#pragma once

#include <gtest/gtest.h>

#include <map>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/actions.hpp"

namespace ambit::languages {

/// In both texts, `…` is a hole for any text and `§` one for a name.
struct Example {
  std::string_view code;
  std::string_view actions;
};

inline std::string with_holes(std::string_view text) {
  return replace_all(replace_all(text, "…", any_text()), "§", any_name());
}

inline std::string summary(const Actions& actions) {
  using enum Action::Kind;
  static const std::map<Action::Kind, std::string_view> names{{list, "list"},
                                                              {copy, "copy"},
                                                              {move, "move"},
                                                              {change_directory, "cd"},
                                                              {run_command, "command"},
                                                              {run_file, "run"},
                                                              {import_module, "import"},
                                                              {signal_process, "signal"},
                                                              {read, "read"},
                                                              {read_tree, "read_tree"},
                                                              {write, "write"},
                                                              {remove, "remove"},
                                                              {remove_tree, "remove_tree"},
                                                              {run_shell, "shell"},
                                                              {fetch, "fetch"},
                                                              {send, "send"},
                                                              {read_variable, "variable"},
                                                              {read_environment, "environment"},
                                                              {query_data, "query"},
                                                              {change_data, "change"},
                                                              {destroy_data, "destroy"},
                                                              {unknown, "unknown"}};
  std::vector<std::string> lines;
  for (const Action& action : actions) {
    std::string line(names.at(action.kind));
    if (action.kind != unknown && !action.target.empty()) line += " " + action.target;
    for (const std::string& word : action.words) line += " " + word;
    lines.push_back(line);
  }
  return join(lines, ", ");
}

inline void expect_actions(Actions (*analyse)(std::string_view), std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    EXPECT_EQ(summary(analyse(with_holes(example.code))), with_holes(example.actions)) << example.code;
  }
}

}  // namespace ambit::languages
