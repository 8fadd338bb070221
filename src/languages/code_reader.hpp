#pragma once

#include <string>
#include <string_view>

#include "languages/actions.hpp"

// What the analysers of the small languages share: a cursor and a list of findings.

namespace ambit::languages {

class CodeReader {
 public:
  explicit CodeReader(std::string_view code) : rest_(code) {}

  bool at_end() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }
  /// NUL past the end.
  char peek(size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }
  /// Whether some quotation or comment ran to the end without being closed.
  bool left_open() const { return left_open_; }

  char take();
  std::string_view take(size_t size);
  bool accept(char c);
  bool accept(std::string_view text);
  std::string_view take_any_of(std::string_view characters);
  /// The text before the first of the characters, or all that is left.
  std::string_view take_before(std::string_view characters);
  void skip_space() { take_any_of(" \t\r\n\f\v"); }
  /// Letters, digits, underscores and holes that stand for a name.
  std::string_view take_name();

  // Each of these starts after the opening delimiter, moves past the closing one, and returns what is
  // between.
  std::string_view take_raw(std::string_view close);
  /// A backslash hides the next character. `open`, if given, nests.
  std::string_view take_escaped(char close, char open = '\0');
  /// A POSIX regular expression, in whose `[…]` the delimiter is an ordinary character.
  std::string_view take_regex(char close);

 private:
  std::string_view take_closed(size_t size, size_t closer_size);

  std::string_view rest_;
  bool left_open_ = false;
};

class Findings {
 public:
  /// Leaves out a repeat of a recent action.
  void add(Action action);
  void add(Action::Kind kind, std::string_view target = {}) { add({kind, std::string(target), {}}); }
  /// Only the first cause is kept, since the rest often follow from it.
  void unknown(std::string_view cause);
  /// Shell text with a hole in it may do more than it shows.
  void run_shell(std::string_view text);
  Actions take() { return std::move(actions_); }

 private:
  Actions actions_;
  bool has_unknown_ = false;
};

}  // namespace ambit::languages
