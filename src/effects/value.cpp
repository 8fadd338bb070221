#include "effects/value.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::effects {
namespace {

bool is_plain_name(std::string_view text) {
  const auto is_plain = [](char c) { return is_name_char(c) || c == kAnyName || c == '.' || c == '-'; };
  return !text.empty() && text[0] != '-' && text[0] != '.' && std::all_of(text.begin(), text.end(), is_plain);
}

}  // namespace

Value either(const Value& a, const Value& b) {
  const auto traits = static_cast<Traits>(((a.traits | b.traits) & kOrigins) | (a.traits & b.traits));
  if (a.text == b.text) return {a.text, traits};
  return {is_plain_name(a.text) && is_plain_name(b.text) ? any_name() : any_text(), traits};
}

}  // namespace ambit::effects
