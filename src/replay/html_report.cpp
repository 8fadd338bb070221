#include <fcntl.h>
#include <sys/stat.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "replay/output.hpp"

namespace ambit::replay {
namespace {

constexpr std::string_view kTemplate =
#include "page_html.inc"
    ;
constexpr std::string_view kStyle =
#include "page_css.inc"
    ;
constexpr std::string_view kScript =
#include "page_js.inc"
    ;

/// JSON has `<` only within strings, and without it nothing can end the element that holds the data.
std::string for_script_element(std::string_view json) {
  return replace_all(json, "<", "\\u003c");
}

/// An older page may be open to others. A terminal or a pipe keeps its permissions.
Descriptor open_privately(const std::string& file) {
  constexpr mode_t kPrivate = S_IRUSR | S_IWUSR;
  Descriptor page(::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, kPrivate));
  struct stat status = {};
  if (!page || ::fstat(page.get(), &status) != 0 ||
      (S_ISREG(status.st_mode) && ::fchmod(page.get(), kPrivate) != 0))
    throw system_error("write", file);
  return page;
}

}  // namespace

void require_room_for_page(const std::string& file) {
  struct stat status = {};
  const bool has_content =
      ::stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
  if (has_content && !to_lower(file).ends_with(".html") && !to_lower(file).ends_with(".htm")) {
    throw Error(concat("--html takes the page to write, and would overwrite ", file), Fault::usage);
  }
}

void write_page(const Report& report, const std::string& file) {
  const Descriptor page = open_privately(file);
  const auto write = [&](std::string_view text) {
    if (!write_all(page.get(), text)) throw system_error("write", file);
  };
  // The template names its parts between dollar signs.
  for (std::string_view rest = kTemplate; !rest.empty();) {
    write(take_until(rest, '$'));
    const std::string_view part = take_until(rest, '$');
    if (part == "STYLE") write(kStyle);
    if (part == "SCRIPT") write(kScript);
    if (part == "REPORT") write(for_script_element(as_json(report)));
    if (part == "CALLS")
      write_calls(report, [&](std::string_view lines) { write(for_script_element(lines)); });
  }
}

}  // namespace ambit::replay
