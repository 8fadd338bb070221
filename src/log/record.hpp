#pragma once

#include <string>
#include <string_view>

#include "effects/call.hpp"
#include "policy/decision.hpp"

namespace ambit::log {

inline constexpr int kFormat = 1;
/// Every line starts so. Nothing inside a line can look the same, since quotes in strings are escaped.
inline constexpr std::string_view kLineStart = R"({"version":)";
/// Masking looks this far past a cut, so that a secret which the cut divides is still known for one.
inline constexpr size_t kMaskingMargin = 8192;

/// What a hook knows once it has answered. docs/log.md describes the line that it becomes.
struct Record {
  std::string_view host;
  std::string_view hook;  ///< Set if the host ran the hook that was installed for another.
  std::string_view session;
  std::string_view mode;
  std::string_view project;
  const effects::Call* call = nullptr;         ///< Null if the payload could not be read.
  const policy::Decision* decision = nullptr;  ///< Null after a failure.
  std::string_view failure;
  std::string_view answer;
  std::string_view code;
};

/// One line of JSON, of bounded size, with secrets masked. `time` is in milliseconds since 1970.
std::string line_of(const Record& record, int64_t time);

/// The command, or the tool with what it is used on.
std::string summary_of(const effects::Call& call);

std::string_view name_of(effects::Call::Kind kind);

}  // namespace ambit::log
