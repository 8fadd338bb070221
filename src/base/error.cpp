#include "base/error.hpp"

#include "base/terminal.hpp"
#include "base/text.hpp"

namespace ambit {
namespace {

std::string printable_lines(std::string_view text) {
  std::string lines;
  for (bool more = true; more;) {
    more = contains(text, '\n');
    lines.append(printable(take_until(text, '\n'))).append(more ? "\n" : "");
  }
  return lines;
}

}  // namespace

Error::Error(const std::string& message, Fault fault)
    : std::runtime_error(printable_lines(message)), fault_(fault) {}

}  // namespace ambit
