#include "hosts/rules/regex.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"

namespace ambit::hosts {
namespace {

std::string shared_literal_start(const Patterns& patterns) {
  if (patterns.empty()) return {};
  std::string_view shared = literal_start(patterns.front());
  for (const std::string& pattern : patterns) {
    shared = {shared.begin(),
              std::mismatch(shared.begin(), shared.end(), pattern.begin(), pattern.end()).first};
  }
  return std::string(shared);
}

}  // namespace

Regex::Regex(std::string source, bool any_case, std::string literal_start)
    : source_(std::move(source)), any_case_(any_case), literal_start_(std::move(literal_start)) {}

Regex::~Regex() = default;

const RE2& Regex::compiled() const {
  if (!compiled_) {
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(!any_case_);
    compiled_ = std::make_unique<RE2>(source_, options);
  }
  return *compiled_;
}

std::optional<bool> Regex::is_found_in(std::string_view text) const {
  if (!compiled().ok()) return std::nullopt;
  return RE2::PartialMatch({text.data(), text.size()}, compiled());
}

std::string Regex::error() const {
  return compiled().error();
}

void give_regex(NativeRule& rule, std::string_view regex) {
  RegexMeaning meaning = regex_meaning(regex, Lean::wide);
  rule.regex =
      std::make_shared<Regex>(std::string(regex), rule.any_case, shared_literal_start(meaning.patterns));
  rule.exact = meaning.exact;
  if (meaning.patterns.empty()) {
    rule.fail(Flaw::dead, "is a regex that can match nothing");
    return;
  }
  if (!meaning.exact && rule.op == Op::allow) meaning = regex_meaning(regex, Lean::narrow);
  rule.patterns = std::move(meaning.patterns);
}

std::string to_regex(std::string_view pattern, std::string_view any_text) {
  std::string regex;
  for (const char c : pattern) {
    if (c == kAnyText) {
      regex += any_text;
    } else if (is_wildcard(c)) {
      regex += c == kAnyName ? "[^/]*" : ".";
    } else if (static_cast<unsigned char>(c) < ' ') {
      regex += concat("\\x", c < 16 ? "0" : "1", std::string_view("0123456789abcdef").substr(c % 16, 1));
    } else {
      if (contains("\\^$.|?*+()[]{}", c)) regex += '\\';
      regex += c;
    }
  }
  return regex;
}

std::string to_anchored_regex(std::string_view pattern, bool or_arguments) {
  const bool open_start = pattern.starts_with(kAnyText) && pattern.size() > 1;
  if (open_start) pattern.remove_prefix(1);
  const bool open_end = pattern.ends_with(kAnyText);
  if (open_end) pattern.remove_suffix(1);
  return concat(open_start ? "" : "^", to_regex(pattern), open_end ? "" : or_arguments ? "( |$)" : "$");
}

}  // namespace ambit::hosts
