#include "audit/objection.hpp"

#include <algorithm>

#include "audit/breadth.hpp"
#include "audit/checks/checks.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "hosts/claude/rules.hpp"

namespace ambit::audit {

std::optional<Finding> objection_to_rule(std::string_view rule) {
  thread_local Breadth breadth;
  Document document;
  document.host = &hosts::claude::kRules;
  document.level = hosts::Level::user;
  document.rules = {hosts::claude::parse_rule(rule, Op::allow, document.level)};
  const Setup setup(*document.host, {&document});
  std::vector<Finding> findings;
  check_rule({document, setup, setup, breadth, findings}, document.rules[0]);
  if (findings.empty()) return std::nullopt;
  Finding gravest =
      *std::max_element(findings.begin(), findings.end(),
                        [](const Finding& a, const Finding& b) { return a.severity < b.severity; });
  gravest.rule = mask_secrets(gravest.rule);
  return gravest;
}

}  // namespace ambit::audit
