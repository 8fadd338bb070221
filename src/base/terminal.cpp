#include "base/terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "base/files.hpp"
#include "base/text.hpp"

namespace ambit {
namespace {

constexpr std::string_view kHex = "0123456789abcdef";

/// The length of the control character that starts the text, or 0.
size_t control_length(std::string_view text) {
  const auto byte = [&](size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0; };
  if (byte(0) < 0x20 || byte(0) == 0x7f) return 1;
  if (byte(0) == 0xc2 && byte(1) >= 0x80 && byte(1) <= 0x9f) return 2;
  const bool overrides = byte(1) == 0x80 && byte(2) >= 0xaa && byte(2) <= 0xae;
  const bool isolates = byte(1) == 0x81 && byte(2) >= 0xa6 && byte(2) <= 0xa9;
  return byte(0) == 0xe2 && (overrides || isolates) ? 3 : 0;
}

}  // namespace

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) throw system_error("write", "standard output");
}

void print_error(std::string_view text) {
  write_all(STDERR_FILENO, text);
}

std::string printable(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text);
  std::string result;
  while (!text.empty()) {
    const size_t length = control_length(text);
    if (length == 0) {
      result += text[0];
    } else if (text[0] == '\n' || text[0] == '\t') {
      result += text[0] == '\n' ? "\\n" : "\\t";
    } else {
      for (const unsigned char c : text.substr(0, length)) result += {'\\', 'x', kHex[c >> 4], kHex[c & 15]};
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return result;
}

std::string printable_json(std::string_view line) {
  std::string result;
  while (!line.empty()) {
    const size_t length = control_length(line);
    if (length == 0 || is_space(line[0])) {
      result += length == 0 ? line[0] : ' ';
    } else {
      unsigned code = line[0] & (length == 3 ? 0x0f : length == 2 ? 0x1f : 0x7f);
      for (const char c : line.substr(1, length - 1)) code = code << 6 | (c & 0x3f);
      result += {'\\', 'u', kHex[code >> 12], kHex[code >> 8 & 15], kHex[code >> 4 & 15], kHex[code & 15]};
    }
    line.remove_prefix(length == 0 ? 1 : length);
  }
  return result;
}

Painter Painter::for_output() {
  const char* no_colour = std::getenv("NO_COLOR");
  Painter painter;
  painter.enabled_ = ::isatty(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0');
  return painter;
}

std::string Painter::operator()(Style style, std::string_view text) const {
  if (!enabled_) return std::string(text);
  return concat("\x1b[", std::to_string(static_cast<int>(style)), "m", text, "\x1b[0m");
}

bool confirm(std::string_view question) {
  if (!::isatty(STDIN_FILENO)) throw Error("there is no terminal to confirm on; pass --yes", Fault::usage);
  print(concat(question, " [y/N] "));
  char answer[16] = {};
  return std::fgets(answer, sizeof answer, stdin) && is_one_of(to_lower(trim(answer)), {"y", "yes"});
}

}  // namespace ambit
