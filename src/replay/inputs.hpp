#pragma once

#include <string>
#include <vector>

#include "replay/request.hpp"

namespace ambit::replay {

inline constexpr std::string_view kStandardInput = "-";

/// One file to read.
struct Input {
  std::string path;
  const hosts::Host* host = nullptr;  ///< Whose it is, if it lies in an agent's own folder.
  bool is_named = false;              ///< The user gave this very path, so it must make sense.
  size_t size = 0;
};

/// The request's files, each once, largest first. Throws if a path that was given leads nowhere.
std::vector<Input> find_inputs(const Request& request);

}  // namespace ambit::replay
