#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace ambit::effects {

/// Nothing unless the whole text is a decimal number that fits.
inline std::optional<int> to_integer(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace ambit::effects
