#pragma once

#include <string>
#include <vector>

#include "hosts/host.hpp"
#include "settings/file_change.hpp"

namespace ambit::hosts {

bool is_present(const Host& host, const Setup& setup);

/// The changes that put one host's hook in, or take it out. Making one writes nothing, and throws if a
/// file cannot be edited safely.
class Plan {
 public:
  static Plan to_install(const Host& host, const Setup& setup);
  static Plan to_uninstall(const Host& host, const Setup& setup);

  /// Empty if nothing changes.
  std::string diff() const;
  void apply() const;

 private:
  struct Step {
    settings::FileChange file;
    settings::FileChange receipt;  ///< Remembers the file as it was, so that it can be given back.
  };

  std::string home_;
  std::vector<Step> steps_;
};

}  // namespace ambit::hosts
