#pragma once

#include <string>
#include <string_view>

namespace ambit::policy {

/// A URL, a `user@host:path` or a bare host, in parts. Stars and holes are ordinary characters.
struct Address {
  std::string scheme;  ///< In lower case, as is the host. Empty if none is given, as is the port.
  std::string host;
  std::string port;
  std::string path;  ///< Normalised, with its query. `/` at least.

  static Address of(std::string_view text);
};

}  // namespace ambit::policy
