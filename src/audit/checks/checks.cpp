#include "audit/checks/checks.hpp"

#include "base/secrets.hpp"

namespace ambit::audit {

void check_rule(const Review& review, const NativeRule& rule) {
  check_secrets(review, rule);
  check_machine_path(review, rule);
  // A variable is the cause of whatever else is wrong with its rule, though auto mode may drop it besides.
  const bool has_variable = check_variables(review, rule);
  if (!has_variable && check_dead_rule(review, rule)) return;
  if (!check_dropped_in_auto(review, rule) && !has_variable) check_broad_grant(review, rule);
}

void check_document(const Review& review) {
  for (const hosts::FileProblem& problem : review.document.problems) {
    review.add(Check::voided_file, Severity::error, problem.span, "", mask_secrets(problem.message),
               "None of its denies or hooks is in force until this is corrected.");
  }
  for (const NativeRule& rule : review.document.rules) check_rule(review, rule);
  check_misplaced_keys(review);
  check_shadowing(review);
  check_leaky_denies(review);
  check_self_grant(review);
  check_role_leak(review);
  check_auto_mode(review);
}

}  // namespace ambit::audit
