#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/code_reader.hpp"

// GNU and BSD sed. Where they differ, the reading that finds more commands is taken.

namespace ambit::languages {
namespace {

using enum Action::Kind;

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kNumber = "0123456789\xfe";

class Sed {
 public:
  explicit Sed(std::string_view code) : in_(code) {}

  Actions analyse() && {
    for (in_.take_any_of(" \t\r\n;"); !in_.at_end(); in_.take_any_of(" \t\r\n;")) {
      address();
      if (in_.accept(',')) address();
      in_.take_any_of("! \t");
      if (!command() || in_.left_open()) {
        found_.unknown("a part of the sed script is not understood");
        break;
      }
    }
    return found_.take();
  }

 private:
  void address() {
    in_.take_any_of(kBlanks);
    if (in_.accept('\\') || in_.peek() == '/') {
      in_.take_regex(in_.take());
      in_.take_any_of("IM \t");
    } else {
      in_.take_any_of("0123456789\xfe$~+ \t");
    }
  }

  bool command() {
    const char name = in_.take();
    if (name == '{' || name == '}') return true;
    if (name == 's') return substitute();
    if (name == '#') {
      in_.take_before("\n");
    } else if (contains("aic", name)) {
      skip_text();
    } else if (contains(":btTv", name)) {
      in_.take_any_of(kBlanks);
      if (contains(in_.take_before("; \t\n}#"), kAnyText)) return false;
    } else if (contains("rRwW", name)) {
      found_.add(to_lower(name) == 'r' ? read : write, argument());
    } else if (name == 'e') {
      const std::string_view text = argument();
      found_.run_shell(text.empty() || contains(text, '\\') ? any_text() : text);
    } else {
      return plain_command(name) && at_command_end();
    }
    return true;
  }

  bool plain_command(char name) {
    if (name == 'y') {
      const char delimiter = in_.take();
      in_.take_escaped(delimiter);
      in_.take_escaped(delimiter);
      return !is_hole(delimiter);
    }
    if (!contains("lqQ", name)) return contains("=dDFgGhHnNpPxz", name);
    in_.take_any_of(kBlanks);
    in_.take_any_of(kNumber);
    return true;
  }

  bool substitute() {
    const char delimiter = in_.take();
    in_.take_regex(delimiter);
    in_.take_escaped(delimiter);
    if (contains(in_.take_any_of("0123456789gpiImMe \t"), 'e'))
      found_.unknown("sed's `e` flag runs the text as a command");
    if (!in_.accept('w')) return !is_hole(delimiter) && at_command_end();
    found_.add(write, argument());
    return true;
  }

  bool at_command_end() {
    in_.take_any_of(" \t\r");
    return in_.at_end() || contains(";\n}#", in_.peek());
  }

  /// A file name or a command runs to the end of the line, semicolons included.
  std::string_view argument() {
    in_.take_any_of(kBlanks);
    return in_.take_before("\n");
  }

  /// The text of `a`, `i` or `c` ends at the first newline that is not escaped.
  void skip_text() {
    for (in_.take_before("\\\n"); in_.accept('\\'); in_.take_before("\\\n")) in_.take();
  }

  CodeReader in_;
  Findings found_;
};

}  // namespace

Actions analyse_sed(std::string_view code) {
  return Sed(code).analyse();
}

}  // namespace ambit::languages
