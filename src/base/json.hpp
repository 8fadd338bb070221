#pragma once

#include <rapidjson/document.h>

#include <string_view>

namespace ambit::json {

using Value = rapidjson::Value;
using Document = rapidjson::Document;

/// Parses strict JSON of any depth. Throws, naming `subject` and the cause.
Document parse(std::string_view text, std::string_view subject);

/// A member of an object; a null value if it is absent or `object` is no object. So calls can be nested.
const Value& member(const Value& object, std::string_view key);
/// A string's text; empty for any other value.
std::string_view text(const Value& value);
inline std::string_view text(const Value& object, std::string_view key) {
  return text(member(object, key));
}

}  // namespace ambit::json
