#pragma once

#include <string_view>

#include "languages/script/library.hpp"
#include "languages/script/tokens.hpp"
#include "languages/script/tree.hpp"

namespace ambit::languages::javascript {

/// These two throw Error on text that they cannot follow.
script::Tokens tokenise(std::string_view code);
script::Node parse(std::string_view code);

extern const script::Language kLanguage;

}  // namespace ambit::languages::javascript
