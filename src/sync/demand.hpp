#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "hosts/rules/language.hpp"
#include "policy/policy.hpp"

namespace ambit::sync {

using hosts::Op;
using hosts::Patterns;
using hosts::Topic;

/// Something that the policy wants of every host, in no host's dialect.
struct Demand {
  enum class Basis : uint8_t {
    rule,      ///< One rule of the policy.
    sequel,    ///< What else that rule holds for, such as files outside the project.
    bound,     ///< The same, where no host could say it without saying more. It only limits allows.
    hazard,    ///< An ask for a hazard beneath some allows.
    disguise,  ///< An ask for another spelling of what a rule restricts, which some allows would admit.
  };

  Basis basis = Basis::rule;
  hosts::PortableRule rule;
  const policy::Rule* source = nullptr;  ///< Null for a hazard.
  std::string example;
  std::string unfit;  ///< Why no host gets it, if none does.

  // For an ask or a deny.
  Patterns reach;                  ///< All that it holds for, however a host may spell that.
  std::vector<size_t> exceptions;  ///< The allows that beat it, in ascending order.
  std::vector<size_t> causes;      ///< For a hazard or a disguise, the allows that call for it.

  // For an allow.
  Patterns without_hook;         ///< Those of its patterns that are safe on a host without the hook.
  std::string why_withheld;      ///< Why the others are not,
  std::string withheld_example;  ///< and a command that shows it.

  bool is_allow() const { return rule.op == Op::allow; }
  bool is_restriction() const { return !is_allow() && !rule.fallback; }
  bool has_exception(size_t allow) const { return std::ranges::binary_search(exceptions, allow); }
  /// Whether the hook makes it needless.
  bool is_precaution() const { return basis == Basis::hazard || basis == Basis::disguise; }
  /// Whether it is about a line of several commands, such as a pipeline.
  bool spans_commands() const;
};

/// An ask or a deny as a sentence of a report names it.
std::string describe(const Demand& restriction);

/// For a glob that starts with `./`, `~/` or `/`.
Patterns patterns_of_glob(std::string_view glob);

/// The rule's demand, then its sequels and bounds. `rule` must outlive them.
std::vector<Demand> demands_of(const policy::Rule& rule, const policy::Kind& kind, std::string_view home);

}  // namespace ambit::sync
