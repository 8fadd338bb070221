#include "hosts/transcript/row_parser.hpp"

#include <rapidjson/error/en.h>

#include <cstddef>
#include <string>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ambit::hosts {
namespace {

constexpr size_t kEscapeLength = 6;

/// Whether `\uD…` starts the text, with one of these digits next.
bool is_surrogate(std::string_view text, std::string_view digits) {
  return text.size() >= kEscapeLength && text.starts_with("\\u") && to_lower(text[2]) == 'd' &&
         contains(digits, to_lower(text[3]));
}

/// An agent that cuts long output in the middle of an emoji leaves half a pair, which RapidJSON refuses.
void replace_lone_surrogates(std::string& json) {
  for (size_t at = json.find('\\'); at != json.npos; at = json.find('\\', at + 2)) {
    const std::string_view rest = std::string_view(json).substr(at);
    if (is_surrogate(rest, "89ab") && !is_surrogate(rest.substr(kEscapeLength), "cdef")) {
      json.replace(at, kEscapeLength, "\\ufffd");
    }
  }
}

}  // namespace

struct RowParser::State {
  std::string text;
  alignas(std::max_align_t) char space[65536];
  json::Document::AllocatorType pool{space, sizeof space};
  json::Document row{&pool};

  rapidjson::ParseErrorCode parse() {
    row.SetNull();
    pool.Clear();
    return row.ParseInsitu<rapidjson::kParseIterativeFlag>(text.data()).GetParseError();
  }
};

RowParser::RowParser() : state_(new State) {}
RowParser::~RowParser() = default;

const json::Value& RowParser::parse(std::string_view text) {
  state_->text = text;
  rapidjson::ParseErrorCode error = state_->parse();
  if (error == rapidjson::kParseErrorStringUnicodeSurrogateInvalid) {
    state_->text = text;
    replace_lone_surrogates(state_->text);
    error = state_->parse();
  }
  if (error != rapidjson::kParseErrorNone)
    throw Error(concat("not valid JSON: ", rapidjson::GetParseError_En(error)));
  if (!state_->row.IsObject()) throw Error("not a JSON object");
  return state_->row;
}

}  // namespace ambit::hosts
