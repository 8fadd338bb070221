#pragma once

#include <span>
#include <string>
#include <vector>

#include "machine/environment.hpp"
#include "policy/rule.hpp"

namespace ambit::policy {

/// The folder of each layer. An empty one is left out.
struct Folders {
  std::string managed;
  std::string user;
  std::string project;

  /// The usual ones. `project` is the project's top folder, or empty for the policy outside any project.
  static Folders of(const machine::Environment& environment, const std::string& project);
};

/// One policy file.
struct Source {
  Layer layer;
  std::string file;
  std::string text;
  std::string error;  ///< Why it could not be read.
};

/// The files of all layers, in the order of merging. A file in a folder's place is that layer's only one.
std::vector<Source> read_sources(const Folders& folders);

/// What a policy's meaning depends on, besides its files.
struct Facts {
  std::string home;
  std::string os;
  std::string hostname;
  bool ci = false;

  static Facts of_this_process(std::string home);
};

}  // namespace ambit::policy
