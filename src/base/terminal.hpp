#pragma once

#include <string>
#include <string_view>

namespace ambit {

/// Writes to standard output, unbuffered. Throws if the text cannot be written.
void print(std::string_view text);
void print_error(std::string_view text);

/// The text with control characters and direction overrides spelled out, so that it cannot drive a terminal.
std::string printable(std::string_view text);

/// The same for a line of valid JSON, which keeps its meaning.
std::string printable_json(std::string_view line);

enum class Style { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, blue = 34 };

/// Adds colour, or does not. A default-made one never does.
class Painter {
 public:
  /// Paints if standard output is a terminal and NO_COLOR is not set.
  static Painter for_output();

  std::string operator()(Style style, std::string_view text) const;

 private:
  bool enabled_ = false;
};

/// Asks a yes-or-no question on the terminal. Without a terminal, throws an error that mentions `--yes`.
bool confirm(std::string_view question);

}  // namespace ambit
