#pragma once

#include <string>
#include <string_view>

#include "policy/decision.hpp"
#include "policy/policy.hpp"

namespace ambit::judge {

struct Ruling {
  policy::Verdict verdict = policy::Verdict::ask;  ///< Never `unknown`.
  std::string reason;
  std::string quote;  ///< The words that clear a soft rule.
};

/// The file that the judge's command runs. PATH is not used, since a repository can set a hook's variables.
/// Throws if there is none.
std::string find_judge(const policy::JudgeProgram& program);

/// Runs the program on the prompt. Throws, with words that follow "the judge", unless it gives a ruling in
/// time.
Ruling ask(const policy::JudgeProgram& program, std::string_view prompt, int timeout_ms);

}  // namespace ambit::judge
