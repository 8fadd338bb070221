#pragma once

#include <span>
#include <string>

#include "base/yaml.hpp"

namespace ambit::catalog {

struct Source {
  const yaml::Document* document;
  const yaml::Node* programs;  ///< A map from names to entries, within the document.
};

/// The bytes of a table whose root is a Catalog, to be viewed at an address that is a multiple of 8.
/// Throws at the first malformed entry. `lists` are documents that map a list's name to its words.
std::string compile(std::span<const Source> sources, std::span<const yaml::Document> lists = {});

}  // namespace ambit::catalog
