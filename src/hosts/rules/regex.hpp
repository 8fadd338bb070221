#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hosts/rules/native_rule.hpp"

namespace re2 {
class RE2;
}

namespace ambit::hosts {

/// A regex from a host's settings. It is compiled only if its patterns do not suffice.
class Regex {
 public:
  Regex(std::string source, bool any_case, std::string literal_start);
  ~Regex();

  /// Nothing if RE2 cannot compile it.
  std::optional<bool> is_found_in(std::string_view text) const;
  /// Why RE2 cannot compile it, or empty.
  std::string error() const;
  /// With what all that its rule matches begins.
  std::string_view literal_start() const { return literal_start_; }

 private:
  const re2::RE2& compiled() const;

  std::string source_;
  bool any_case_;
  std::string literal_start_;
  mutable std::unique_ptr<re2::RE2> compiled_;
};

/// On which side to err when patterns cannot say what a regex matches.
enum class Lean : uint8_t { narrow, wide };

struct RegexMeaning {
  Patterns patterns;  ///< For the texts in which the regex is found. Any run of blanks counts as one space.
  bool exact = true;
};

RegexMeaning regex_meaning(std::string_view regex, Lean lean);

/// Makes the rule match the texts in which the regex is found. Its op and `any_case` must be set.
void give_regex(NativeRule& rule, std::string_view regex);

/// A regex for the pattern, without anchors, that Rust, RE2 and JavaScript read alike.
std::string to_regex(std::string_view pattern, std::string_view any_text = "[\\s\\S]*");
/// The same for a whole text. With `or_arguments`, a space and anything else may follow.
std::string to_anchored_regex(std::string_view pattern, bool or_arguments);

}  // namespace ambit::hosts
