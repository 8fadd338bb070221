#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ambit {

/// In the order of a mode's digits.
enum class Scope : uint8_t { system, external, network, workspace };
enum class Access : uint8_t { execute = 1, write = 2, read = 4 };

constexpr std::string_view name_of(Scope scope) {
  constexpr std::string_view kNames[] = {"system", "external", "network", "workspace"};
  return kNames[static_cast<int>(scope)];
}

constexpr std::string_view name_of(Access access) {
  return access == Access::read ? "read" : access == Access::write ? "write" : "execute";
}

/// A set of accesses in each scope, written as four octal digits.
struct Mode {
  uint16_t bits = 0;

  static constexpr Mode of(Scope scope, Access access) {
    return {static_cast<uint16_t>(static_cast<int>(access) << 3 * (3 - static_cast<int>(scope)))};
  }

  /// Accepts exactly four octal digits.
  static constexpr std::optional<Mode> parse(std::string_view text) {
    if (text.size() != 4 || text.find_first_not_of("01234567") != text.npos) return std::nullopt;
    int bits = 0;
    for (const char digit : text) bits = bits * 8 + (digit - '0');
    return Mode{static_cast<uint16_t>(bits)};
  }

  std::string digits() const {
    const auto digit = [&](int shift) { return static_cast<char>('0' + (bits >> shift & 7)); };
    return {digit(9), digit(6), digit(3), digit(0)};
  }

  constexpr bool covers(Mode other) const { return (other.bits & ~bits) == 0; }
  constexpr bool allows(Scope scope, Access access) const { return covers(of(scope, access)); }
  constexpr Mode operator|(Mode other) const { return {static_cast<uint16_t>(bits | other.bits)}; }
  constexpr Mode operator&(Mode other) const { return {static_cast<uint16_t>(bits & other.bits)}; }
  bool operator==(const Mode&) const = default;
};

inline constexpr Mode kDefaultMode{0447};

}  // namespace ambit
