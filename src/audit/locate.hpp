#pragma once

#include <span>

#include "audit/document.hpp"
#include "audit/finding.hpp"

namespace ambit::audit {

/// Gives each finding its file and excerpt, and takes the secrets out of it. They are in the order of the
/// text.
void locate_and_mask(const Document& document, std::span<Finding> findings);

/// The document's text with a star for each byte of a secret, so that positions stay as they are.
std::string masked_text(const Document& document);

}  // namespace ambit::audit
