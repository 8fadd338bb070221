#pragma once

#include <string>

#include "shell/syntax.hpp"

namespace ambit::shell {

/// A tree in one line. Commands are `(kind …)` or `[words]`, quoted text is in `'…'`, expansions are in
/// `<…>`.
std::string tree_text(const Command* command);

}  // namespace ambit::shell
