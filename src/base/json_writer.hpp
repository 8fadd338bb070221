#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace ambit::json {

/// Builds JSON text, which is valid UTF-8 whatever bytes the strings hold.
class Writer {
 public:
  enum class Layout { compact, indented };

  explicit Writer(Layout layout = Layout::compact);
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  ~Writer();

  Writer& begin_object();
  Writer& end_object();
  Writer& begin_array();
  Writer& end_array();
  Writer& key(std::string_view name);
  Writer& string(std::string_view text);
  Writer& number(int64_t value);
  Writer& boolean(bool value);
  Writer& null();
  Writer& field(std::string_view name, std::string_view text) { return key(name).string(text); }
  Writer& count(std::string_view name, size_t value) { return key(name).number(static_cast<int64_t>(value)); }

  /// The finished text and a newline. The writer can then start another document.
  std::string take_line();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The text as a JSON string, quotes included.
std::string quote(std::string_view text);
/// One that is a string in TOML and YAML too, which forbid more control characters.
std::string portable_quote(std::string_view text);

}  // namespace ambit::json
