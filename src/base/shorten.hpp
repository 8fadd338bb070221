#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace ambit {

/// At most `limit` bytes of the text, cut between characters, and then `…` if there was more.
inline std::string shortened(std::string_view text, size_t limit) {
  if (text.size() <= limit) return std::string(text);
  while (limit > 0 && (text[limit] & 0xc0) == 0x80) --limit;
  return concat(text.substr(0, limit), "…");
}

}  // namespace ambit
