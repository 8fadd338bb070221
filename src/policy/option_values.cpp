#include "policy/option_values.hpp"

#include "base/error.hpp"
#include "base/path.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "machine/environment.hpp"

namespace ambit::policy {

std::string absolute_path(std::string_view path) {
  return path::normalise(path.starts_with('/') ? std::string(path)
                                               : path::join(machine::working_directory(), path));
}

Mode parse_mode(std::string_view text, std::string_view source) {
  const std::optional<Mode> mode = Mode::parse(text);
  if (!mode) {
    throw Error(concat(source, " must be four octal digits, as in 0447, not \"", printable(text), "\""),
                Fault::usage);
  }
  return *mode;
}

}  // namespace ambit::policy
