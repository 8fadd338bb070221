#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "shell/syntax.hpp"

namespace ambit::shell {

inline constexpr size_t kLongestScript = size_t{1} << 20;
inline constexpr int kDeepestNesting = 200;

struct SyntaxError {
  Span span;
  std::string message;
  bool over_limit = false;  ///< The text is too long or too deeply nested, and may well be valid.
};

struct Script {
  /// Null if there is no command. After an error, the complete lines before it, which bash would run.
  const Command* root = nullptr;
  std::optional<SyntaxError> error;
  std::shared_ptr<void> arena;
};

/// Parses as `bash -O extglob` does. The source must outlive the result.
Script parse(std::string_view source);

/// Decodes the backslash escapes of `$'…'`.
std::string decode_escapes(std::string_view text);

}  // namespace ambit::shell
