#include "base/json_writer.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>

#include "base/terminal.hpp"

namespace ambit::json {
namespace {

std::string with_replacement_characters(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    rapidjson::MemoryStream stream(bytes.data(), bytes.size());
    unsigned code_point = 0;
    const bool valid = rapidjson::UTF8<>::Decode(stream, &code_point);
    text += valid ? bytes.substr(0, stream.Tell()) : "\uFFFD";
    bytes.remove_prefix(valid ? stream.Tell() : 1);
  }
  return text;
}

}  // namespace

struct Writer::State {
  Layout layout;
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer> compact{buffer};
  rapidjson::PrettyWriter<rapidjson::StringBuffer> indented{buffer};

  template <class Step>
  void apply(Step step) {
    layout == Layout::compact ? step(compact) : step(indented);
  }
};

Writer::Writer(Layout layout) : state_(new State{layout}) {
  state_->indented.SetIndent(' ', 2);
}
Writer::~Writer() = default;

Writer& Writer::begin_object() {
  state_->apply([](auto& out) { out.StartObject(); });
  return *this;
}

Writer& Writer::end_object() {
  state_->apply([](auto& out) { out.EndObject(); });
  return *this;
}

Writer& Writer::begin_array() {
  state_->apply([](auto& out) { out.StartArray(); });
  return *this;
}

Writer& Writer::end_array() {
  state_->apply([](auto& out) { out.EndArray(); });
  return *this;
}

Writer& Writer::key(std::string_view name) {
  return string(name);
}

Writer& Writer::string(std::string_view text) {
  std::string repaired;
  if (text.empty() || std::any_of(text.begin(), text.end(), [](char c) { return (c & 0x80) != 0; })) {
    text = repaired = with_replacement_characters(text);
  }
  state_->apply([&](auto& out) { out.String(text.data(), static_cast<rapidjson::SizeType>(text.size())); });
  return *this;
}

Writer& Writer::number(int64_t value) {
  state_->apply([&](auto& out) { out.Int64(value); });
  return *this;
}

Writer& Writer::boolean(bool value) {
  state_->apply([&](auto& out) { out.Bool(value); });
  return *this;
}

Writer& Writer::null() {
  state_->apply([](auto& out) { out.Null(); });
  return *this;
}

std::string Writer::take_line() {
  state_->buffer.Put('\n');
  std::string line(state_->buffer.GetString(), state_->buffer.GetSize());
  state_->buffer.Clear();
  state_->apply([&](auto& out) { out.Reset(state_->buffer); });
  return line;
}

std::string quote(std::string_view text) {
  std::string line = Writer().string(text).take_line();
  line.pop_back();
  return line;
}

std::string portable_quote(std::string_view text) {
  return printable_json(quote(text));
}

}  // namespace ambit::json
