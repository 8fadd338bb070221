#include "policy/address.hpp"

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::policy {

Address Address::of(std::string_view text) {
  Address address;
  if (const size_t end = text.find("://"); end != text.npos && end < text.find('/')) {
    address.scheme = to_lower(text.substr(0, end));
    text.remove_prefix(end + 3);
  }
  std::string_view authority = text.substr(0, text.find_first_of("/?#"));
  std::string_view rest = text.substr(authority.size());
  // Clients disagree on whether a backslash ends the host, so such a host is left whole and equals no other.
  if (!contains(authority, '\\')) authority.remove_prefix(authority.rfind('@') + 1);

  if (const size_t colon = authority.rfind(':'); colon != authority.npos && !authority.ends_with(']')) {
    const std::string_view after = authority.substr(colon + 1);
    if (is_number(after) || after == "*" || !address.scheme.empty()) {
      address.port = after;
    } else {
      rest = {after.data(), after.size() + rest.size()};
    }
    authority = authority.substr(0, colon);
  }
  if (authority.ends_with('.')) authority.remove_suffix(1);
  address.host = to_lower(authority);

  rest = take_until(rest, '#');
  const std::string_view query = rest.substr(std::min(rest.find('?'), rest.size()));
  const std::string dotted = replace_all(replace_all(take_until(rest, '?'), "%2e", "."), "%2E", ".");
  address.path =
      concat(path::normalise(dotted), dotted.size() > 1 && dotted.ends_with('/') ? "/" : "", query);
  return address;
}

}  // namespace ambit::policy
