#pragma once

#include <string>

#include "machine/git/index.hpp"

namespace ambit::machine::git {

/// Whether the file holds content other than the entry's. One that is gone, or is now a folder, holds none.
/// No filter is run, so a filtered file that was touched counts as modified.
bool is_modified(const std::string& file, const IndexEntry& entry, const Index& index,
                 const Deadline& deadline);

}  // namespace ambit::machine::git
