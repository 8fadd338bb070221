#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/span.hpp"

namespace ambit {

struct Secret {
  Span span;
  std::string_view kind;  ///< "GitHub token", "password in a URL"
  bool by_shape = false;  ///< Known by its own form, and not only by the name or option before it.
};

/// The tokens, keys and passwords written out in the text, in order. A reference such as `$TOKEN` is none.
/// It takes one pass and builds no tables, so it is cheap enough for every hook call.
std::vector<Secret> find_secrets(std::string_view text);

/// The text with each secret replaced by `[masked]`.
std::string mask_secrets(std::string_view text);

/// Masks a text and what is said about it: a message may quote a secret without the words that gave it away.
class Masker {
 public:
  Masker() = default;
  /// `source` must outlive the object.
  explicit Masker(std::string_view source);

  std::string operator()(std::string_view text) const;

 private:
  std::vector<std::string_view> secrets_;
};

}  // namespace ambit
