#include "hosts/locations.hpp"

#include <cstdlib>

#include "base/path.hpp"
#include "base/text.hpp"
#include "machine/environment.hpp"

namespace ambit::hosts {
namespace {

constexpr std::string_view kVariables[] = {claude::kUser.variable,
                                           codex::kUser.variable,
                                           gemini::kUser.variable,
                                           copilot::kUser.variable,
                                           cursor::kUserCliConfig.folder.variable,
                                           opencode::kTranscripts.folder.variable};

std::string path_of(const Folder& folder, const Places& places) {
  if (const auto moved = places.moved.find(folder.variable); moved != places.moved.end()) {
    return concat(moved->second, folder.beneath_variable);
  }
  const std::string_view written = places.system == System::macos     ? folder.macos
                                   : places.system == System::windows ? folder.windows
                                                                      : folder.gnu_linux;
  const std::string_view start = written.substr(0, written.find('/'));
  const std::string_view rest = written.substr(start.size());
  if (start == "~") return concat(places.home, rest);
  if (start == ".") return concat(places.project, rest);
  if (start == "$CONFIG") return concat(places.config_home, rest);
  return concat(places.root, written);
}

}  // namespace

Places Places::of_this_process(std::string project) {
  const auto environment = machine::Environment::of_this_process();
  Places places{environment.home, environment.config_home, std::move(project)};
  for (const std::string_view variable : kVariables) {
    const char* value = std::getenv(std::string(variable).c_str());
    if (value != nullptr && value[0] == '/') places.moved[variable] = path::normalise(value);
  }
  // Cursor's CLI follows this variable too, but only where it is set.
  const char* config_home = std::getenv("XDG_CONFIG_HOME");
  if (kThisSystem == System::gnu_linux && config_home != nullptr && config_home[0] == '/')
    places.moved.try_emplace(cursor::kUserCliConfig.folder.variable,
                             path::join(places.config_home, "cursor"));
  return places;
}

std::string Places::operator[](const Location& location) const {
  const std::string folder = path_of(location.folder, *this);
  return location.name.empty() ? folder : path::join(folder, location.name);
}

}  // namespace ambit::hosts
