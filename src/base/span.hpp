#pragma once

#include <cstdint>

namespace ambit {

/// A range of bytes in some source text.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;

  bool operator==(const Span&) const = default;
};

}  // namespace ambit
