#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/excerpt.hpp"

namespace ambit::audit {

/// In the order of `all_checks()`.
enum class Check : uint8_t {
  dropped_in_auto,
  broad_grant,
  machine_path,
  self_grant,
  unexpanded_variable,
  malformed_rule,
  dead_rule,
  shadowed_rule,
  leaky_deny,
  secret_in_rule,
  voided_file,
  role_leak,
  auto_mode,
};

struct CheckInfo {
  std::string_view name;
  std::string_view legacy;  ///< Its number in the permission-hygiene audit, if it has one.
  std::string_view summary;
};

std::span<const CheckInfo> all_checks();
const CheckInfo& info(Check check);
/// Throws, listing the names, if there is no such check.
Check check_named(std::string_view name);
/// The check's section of docs/audit.md, without its heading.
std::string_view explanation(Check check);

enum class Severity : uint8_t { note, warning, error };
std::string_view name_of(Severity severity);

/// What `--fix` may do about a finding. Neither change lets anything more run.
enum class Fix : uint8_t { none, remove, replace };

struct Finding {
  Check check;
  Severity severity;
  Span span;
  std::string rule;  ///< The entry or key concerned.
  std::string message;
  std::string advice;
  std::string replacement;  ///< A rule to write instead.
  Fix fix = Fix::none;

  // The checks leave these to the audit, which also masks the secrets in `rule` and `replacement`.
  std::string file;
  Excerpt at;
  std::string silenced_because;
};

/// Somebody's text for use in a message: masked, shortened, and in backticks.
std::string quoted(std::string_view text);

}  // namespace ambit::audit
