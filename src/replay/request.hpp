#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hosts/locations.hpp"
#include "hosts/transcript/history.hpp"
#include "machine/environment.hpp"
#include "policy/engine.hpp"

namespace ambit::replay {

/// Which calls are wanted. An empty list lets all through.
struct Filter {
  std::vector<const hosts::Host*> hosts;
  std::vector<std::string> folders;
  int64_t since = 0;  ///< In milliseconds since 1970.
  int64_t until = INT64_MAX;

  bool passes(const hosts::Host* host) const;
  bool passes(const hosts::PastCall& past) const;
};

/// What to replay, and how.
struct Request {
  machine::Environment environment;
  hosts::Places places;
  std::string folder;              ///< Stands in where a record names none.
  std::vector<std::string> paths;  ///< Absolute, or `-`. Without any, the agents' own folders and the log.
  Filter filter;

  policy::Options policy;
  std::string against;  ///< A second policy folder to compare with.
  bool lists_calls = false;
  bool suggests = false;
  size_t threads = 1;
  bool shows_progress = false;
};

}  // namespace ambit::replay
