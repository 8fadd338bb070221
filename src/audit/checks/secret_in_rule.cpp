#include <algorithm>

#include "audit/checks/checks.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

bool is_placeholder(std::string_view value) {
  const std::string lower = to_lower(value);
  const auto holds = [&](std::string_view word) { return contains(lower, word); };
  constexpr std::string_view kSigns[] = {"your", "xxxx", "...", "redacted", "placeholder", "dummy",
                                         "fake", "***",  "<",   "${",       "$(",          "invalid"};
  return std::any_of(std::begin(kSigns), std::end(kSigns), holds) ||
         is_one_of(lower, {"xxx", "test", "token", "password", "pass", "secret", "none", "undefined"});
}

/// Masking errs on the side of hiding. A finding should not, so a value known only by its name needs more.
bool is_credible(const Secret& secret, std::string_view text) {
  const std::string_view value = text.substr(secret.span.begin, secret.span.end - secret.span.begin);
  if (is_placeholder(value)) return false;
  if (secret.by_shape) return true;
  const bool is_code_or_path = contains("/~.$", value[0]) || contains(value, ".env") ||
                               contains(value, "\\|") || contains(value, '(') || contains(value, ' ') ||
                               contains(value, ".*") || contains(value, "://");
  if (is_code_or_path) return false;
  constexpr size_t kLongestName = 24;
  const size_t from = secret.span.begin - std::min<size_t>(secret.span.begin, kLongestName);
  const std::string name = to_lower(text.substr(from, secret.span.begin - from));
  const bool is_task = name.ends_with(':') && secret.kind != "password";  // `npm run password:reset`
  if (!is_task && (secret.kind == "password" || contains(name, "pass") || contains(name, "pwd"))) return true;
  constexpr size_t kShortestToken = 12;
  return value.size() >= kShortestToken &&
         (contains(name, "secret") || std::any_of(value.begin(), value.end(), is_digit));
}

}  // namespace

void check_secrets(const Review& review, const NativeRule& rule) {
  const std::string text = subject_of(review.document, rule);
  for (const Secret& secret : find_secrets(text)) {
    if (!is_credible(secret, text)) continue;
    Finding& finding = review.add(Check::secret_in_rule, Severity::error, rule,
                                  concat("this rule holds a secret in plain text (", secret.kind, ")"),
                                  "Remove the rule, and revoke the secret if the file was ever shared.");
    if (rule.op == Op::allow) finding.fix = Fix::remove;
    return;
  }
}

}  // namespace ambit::audit
