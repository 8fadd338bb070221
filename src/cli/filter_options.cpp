#include "cli/filter_options.hpp"

#include "base/clock.hpp"
#include "base/process.hpp"
#include "hosts/host.hpp"
#include "policy/option_values.hpp"

namespace ambit::cli {

log::Filter filter_of(const Arguments& arguments) {
  log::Filter filter;
  for (const std::string& name : arguments.values("--host"))
    filter.hosts.push_back(hosts::host_named(name).name);
  for (const std::string& given : arguments.values("--project")) {
    const std::string folder = policy::absolute_path(given);
    filter.folders.insert(filter.folders.end(), {folder, real_path(folder)});
  }
  if (arguments.has("--since")) filter.since = log::parse_time(arguments.value("--since"), now_ms());
  if (arguments.has("--until")) filter.until = log::parse_time(arguments.value("--until"), now_ms());
  return filter;
}

}  // namespace ambit::cli
