#pragma once

#include <string>
#include <string_view>

namespace ambit {

/// The SHA-256 digest, in hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace ambit
