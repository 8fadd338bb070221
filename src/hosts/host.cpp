#include "hosts/host.hpp"

#include "base/error.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"

namespace ambit::hosts {

const Host* find_host(std::string_view name) {
  for (const Host* host : kHosts) {
    if (host->name == name) return host;
  }
  return nullptr;
}

const Host& host_named(std::string_view name) {
  if (const Host* host = find_host(name)) return *host;
  std::vector<std::string> names;
  for (const Host* host : kHosts) names.emplace_back(host->name);
  throw Error(concat("there is no hook for \"", printable(name), "\"; choose from ", join(names, ", ")),
              Fault::usage);
}

}  // namespace ambit::hosts
