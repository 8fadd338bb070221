#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A command line as hosts' matchers see it: cut into simple commands, with nothing expanded.

namespace ambit::hosts {

struct LineWord {
  std::string typed;
  std::string text;  ///< Without quotes and escapes. Expansions stay as they were typed.
  bool has_variable = false;
  bool has_substitution = false;  ///< Of a command, a process or arithmetic.
  bool has_glob = false;
  bool has_quoted_text = false;  ///< Besides any expansions.
};

struct LineRedirection {
  enum class Kind : uint8_t { reads_file, writes_file, no_file };

  Kind kind;  ///< `/dev/null`, another descriptor and a here-document are no file.
  std::string typed;
  std::string target;
};

struct LineCommand {
  std::string typed;  ///< Its assignments and words.
  std::string typed_with_redirections;
  std::vector<LineWord> assignments;
  std::vector<LineWord> words;
  bool is_whole_line = false;
};

struct ShellLine {
  std::string typed;
  bool parses = true;
  std::vector<LineCommand> commands;  ///< Those inside substitutions too.
  std::vector<LineRedirection> redirections;
  std::vector<std::string> pipelines;

  bool has_variable = false;
  bool has_substitution = false;
  bool has_glob = false;
  bool has_assignment = false;
  bool has_subshell = false;
  bool has_background = false;
  bool has_control_flow = false;  ///< A group, branch, loop, test or function.

  /// Whether it is one simple command without redirections or substitutions.
  bool is_one_command() const {
    return parses && commands.size() == 1 && commands[0].is_whole_line && redirections.empty() &&
           !has_substitution;
  }
};

ShellLine cut_line(std::string_view text);

/// The words of one simple command; none if the text is anything else.
std::vector<LineWord> words_of(std::string_view text);

/// The words joined by single spaces: as typed, or without their quotes.
std::string join_typed(std::span<const LineWord> words);
std::string join_text(std::span<const LineWord> words);

}  // namespace ambit::hosts
