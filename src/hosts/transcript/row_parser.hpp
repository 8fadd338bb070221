#pragma once

#include <memory>
#include <string_view>

#include "base/json.hpp"

namespace ambit::hosts {

/// Parses one JSON object after another, fast, in memory that it uses again.
class RowParser {
 public:
  RowParser();
  RowParser(const RowParser&) = delete;
  RowParser& operator=(const RowParser&) = delete;
  ~RowParser();

  /// The result is valid until the next call. Throws unless the text is one object.
  const json::Value& parse(std::string_view text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ambit::hosts
