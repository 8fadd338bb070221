#pragma once

#include <string>
#include <vector>

#include "hosts/locations.hpp"
#include "hosts/transcript/history.hpp"
#include "log/filter.hpp"
#include "machine/environment.hpp"
#include "policy/engine.hpp"

namespace ambit::replay {

/// What to replay, and how.
struct Request {
  machine::Environment environment;
  hosts::Places places;
  std::string folder;              ///< Stands in where a record names none.
  std::vector<std::string> paths;  ///< Absolute, or `-`. Without any, the agents' own folders and the log.
  log::Filter filter;

  policy::Options policy;
  std::string against;  ///< A second policy folder to compare with.
  bool lists_calls = false;
  bool suggests = false;
  size_t threads = 1;
  bool shows_progress = false;
};

}  // namespace ambit::replay
