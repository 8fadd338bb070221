#pragma once

#include <span>

#include "audit/document.hpp"
#include "audit/finding.hpp"

namespace ambit::audit {

/// Gives each finding its file and excerpt, and takes the secrets out of it. There is at least one, and they
/// are in the order of the text.
void locate_and_mask(const Document& document, std::span<Finding> findings);

}  // namespace ambit::audit
