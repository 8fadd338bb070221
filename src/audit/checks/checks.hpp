#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/finding.hpp"
#include "audit/setup.hpp"

// One function for each check, each in the file of its name.

namespace ambit::audit {

class Breadth;

/// A document under review.
struct Review {
  const Document& document;
  /// The settings in force around it. They include the document if it holds settings that the host loads.
  const Setup& setup;
  /// The rules that are weighed against each other, the document's included.
  const Setup& peers;
  Breadth& breadth;
  std::vector<Finding>& findings;

  /// The reference lasts until the next finding.
  Finding& add(Check check, Severity severity, Span span, std::string_view rule, std::string message,
               std::string advice) const {
    return findings.emplace_back(
        Finding{check, severity, span, std::string(rule), std::move(message), std::move(advice)});
  }
  Finding& add(Check check, Severity severity, const NativeRule& rule, std::string message,
               std::string advice) const {
    return add(check, severity, rule.span, spelling_of(rule), std::move(message), std::move(advice));
  }
};

/// Runs every check.
void check_document(const Review& review);
/// Runs those that need only one rule.
void check_rule(const Review& review, const NativeRule& rule);

// These look at one rule. Those with a result say whether they found anything.
void check_secrets(const Review& review, const NativeRule& rule);
void check_machine_path(const Review& review, const NativeRule& rule);
bool check_variables(const Review& review, const NativeRule& rule);
/// `malformed-rule` and `dead-rule`.
bool check_dead_rule(const Review& review, const NativeRule& rule);
bool check_dropped_in_auto(const Review& review, const NativeRule& rule);
void check_broad_grant(const Review& review, const NativeRule& rule);

// These look at the whole document.
void check_misplaced_keys(const Review& review);
void check_shadowing(const Review& review);
void check_leaky_denies(const Review& review);
void check_self_grant(const Review& review);
void check_role_leak(const Review& review);
void check_auto_mode(const Review& review);

/// Why Claude Code suspends this allow in auto mode, if it does. It completes "because it …".
std::optional<std::string_view> reason_to_drop(const NativeRule& rule, const Document& document);

}  // namespace ambit::audit
