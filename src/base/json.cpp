#include "base/json.hpp"

#include <rapidjson/error/en.h>

#include <new>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ambit::json {

Document parse(std::string_view text, std::string_view subject) {
  Document document;
  // Strings are decoded in place, in a copy that the document owns.
  char* copy = static_cast<char*>(document.GetAllocator().Malloc(text.size() + 1));
  if (copy == nullptr) throw std::bad_alloc();
  copy[without_bom(text).copy(copy, text.size())] = '\0';
  document.ParseInsitu<rapidjson::kParseIterativeFlag>(copy);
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
