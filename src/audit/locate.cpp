#include "audit/locate.hpp"

#include <algorithm>

#include "base/secrets.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

/// How far from a finding its excerpt can begin.
constexpr uint32_t kReach = 200;

bool starts_character(char c) {
  return (c & 0xc0) != 0x80;
}

void blot(std::string& text, size_t begin, size_t end) {
  for (size_t at = begin; at < std::min(end, text.size()); ++at) text[at] = text[at] == '\n' ? '\n' : '*';
}

/// An excerpt from the text around the span alone, since a whole file may be one line.
Excerpt excerpt_near(std::string_view text, Span span) {
  const uint32_t from = span.begin - std::min(span.begin, kReach);
  return excerpt(text.substr(from, 2 * kReach), {span.begin - from, span.end - from});
}

/// The text up to the end of the line at `last`, with a star for each byte of a secret: positions stay.
std::string masked_text(const Document& document, size_t last) {
  std::string text = document.text.substr(0, document.text.find('\n', last));
  for (const Secret& secret : find_secrets(text)) blot(text, secret.span.begin, secret.span.end);
  // The file's own escapes can hide a secret that shows in the rule.
  for (const NativeRule& rule : document.rules) {
    const std::string subject = subject_of(document, rule);
    size_t at = 0;
    for (const Secret& secret : find_secrets(subject)) {
      const std::string_view value =
          std::string_view(subject).substr(secret.span.begin, secret.span.end - secret.span.begin);
      at = document.slice(rule.span).find(value, at);
      if (at == std::string::npos) {
        blot(text, rule.span.begin, rule.span.end);
        break;
      }
      blot(text, rule.span.begin + at, rule.span.begin + at + value.size());
      at += value.size();
    }
  }
  return text;
}

}  // namespace

void locate_and_mask(const Document& document, std::span<Finding> findings) {
  const std::string text = masked_text(document, findings.back().span.begin);
  size_t at = document.text.size() - without_bom(document.text).size();
  size_t column = 1;
  for (Finding& finding : findings) {
    for (; at < finding.span.begin; ++at)
      column = text[at] == '\n' ? 1 : column + starts_character(document.text[at]);
    finding.file = document.path;
    finding.at = excerpt_near(text, finding.span);
    finding.at.line = document.line_of(finding.span.begin);
    finding.at.column = column;
    finding.rule = mask_secrets(finding.rule);
    finding.replacement = mask_secrets(finding.replacement);
  }
}

}  // namespace ambit::audit
