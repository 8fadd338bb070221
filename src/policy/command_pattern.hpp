#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "effects/analysis.hpp"
#include "policy/patterns.hpp"

namespace ambit::policy {

/// The ways to write one step, each as words joined by spaces. A space within a word is another character.
struct Spellings {
  /// Of `steps[index]`. The steps and the text must outlive the object.
  Spellings(std::span<const effects::Step> steps, size_t index, std::string_view call_text);

  std::span<const effects::Step> steps;
  const effects::Step& step;
  std::string as_run;
  std::string plain;              ///< `git push` for `git -C . push`.
  std::string by_name;            ///< With the program's folder left out.
  std::string by_file;            ///< With the path that the program leads to.
  std::string_view typed;         ///< Its part of the call's text.
  std::string_view rest_of_line;  ///< That, and what follows it.
};

/// A command rule, with its quotes removed and its program's path made absolute.
class CommandPattern {
 public:
  CommandPattern(const Rule& rule, const Anchors& anchors);

  Match match(const Spellings& spellings) const;
  /// Whether the pattern is this very command, with no wildcard left to stand for a part of it.
  bool names_exactly(const Spellings& spellings) const;
  /// Whether the pattern spells out this word, as `sudo apt *` does `apt`.
  bool mentions(std::string_view word) const;
  bool covers(const CommandPattern& other) const;

 private:
  Match match_text(std::string_view text) const;
  Match match_through_path(const Spellings& spellings) const;
  /// For a pattern with shell syntax, which is compared with the text as it was written.
  bool matches_line(const Spellings& spellings) const;

  const Rule& rule_;
  const Anchors& anchors_;
  std::vector<std::string> forms_;
  bool names_file_;
};

/// See `index_key`.
std::string command_key(std::string_view pattern);
/// Whether the pattern has a pipe, a list, a redirection or an assignment, which no step's words have.
bool has_shell_syntax(std::string_view pattern);

}  // namespace ambit::policy
