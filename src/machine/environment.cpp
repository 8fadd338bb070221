#include "machine/environment.hpp"

#include <unistd.h>

#include <climits>
#include <cstdlib>

#include "base/files.hpp"
#include "base/path.hpp"

namespace ambit::machine {
namespace {

std::string folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? path::normalise(value) : "";
}

}  // namespace

Environment Environment::of_this_process() {
  Environment environment{folder_in("HOME"), folder_in("XDG_CONFIG_HOME"), folder_in("TMPDIR")};
  if (environment.home.empty()) throw Error("HOME is not set to an absolute path", Fault::usage);
  if (environment.config_home.empty()) environment.config_home = path::join(environment.home, ".config");
  return environment;
}

std::string working_directory() {
  char buffer[PATH_MAX];
  if (::getcwd(buffer, sizeof buffer) == nullptr) throw system_error("find", "the working directory");
  return buffer;
}

}  // namespace ambit::machine
