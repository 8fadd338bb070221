#include "base/json.hpp"

#include <rapidjson/error/en.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ambit::json {

Document parse(std::string_view text, std::string_view subject) {
  Document document;
  document.Parse<rapidjson::kParseIterativeFlag>(text.data(), text.size());
  if (document.HasParseError()) {
    throw Error(concat(subject, " is not valid JSON at byte ", std::to_string(document.GetErrorOffset()),
                       ": ", rapidjson::GetParseError_En(document.GetParseError())));
  }
  return document;
}

const Value& member(const Value& object, std::string_view key) {
  static const Value absent;
  if (!object.IsObject()) return absent;
  // Of repeated keys the last counts, as in the hosts' own parsers.
  const Value* found = &absent;
  for (const auto& entry : object.GetObject()) {
    if (text(entry.name) == key) found = &entry.value;
  }
  return *found;
}

std::string_view text(const Value& value) {
  return value.IsString() ? std::string_view(value.GetString(), value.GetStringLength())
                          : std::string_view("");
}

}  // namespace ambit::json
