#pragma once

#include <rapidjson/document.h>

#include <string_view>

namespace rapidjson {

// Under C++20, RapidJSON 1.1 compares a value with a number by endless recursion.
bool operator==(const Value&, int) = delete;
bool operator!=(const Value&, int) = delete;

}  // namespace rapidjson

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
