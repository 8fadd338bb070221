#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "hosts/rules/language.hpp"
#include "machine/real_machine.hpp"
#include "replay/request.hpp"

namespace ambit::replay {

/// Whether the agent, in its default mode, would put a call to the person.
struct Prompting {
  bool is_compared = false;  ///< The agent is known, so `without_ambit` means something.
  bool without_ambit = false;
  bool with_ambit = false;
  bool is_fixed = false;       ///< No allow rule of Ambit's would take the prompt away.
  bool is_restricted = false;  ///< The user's native rules ask about it or deny it by name.
};

/// A past call, judged again. It is valid until the judge's next.
struct Judgement {
  const hosts::PastCall* past = nullptr;
  const effects::Call* call = nullptr;  ///< Its strictest part.
  policy::Decision decision;
  std::optional<policy::Decision> against;  ///< Under the other policy.
  std::string_view project;
  bool folder_is_gone = false;
  Prompting prompting;

  /// The host's name, or `commands`.
  std::string_view agent() const;
  /// Whether it is denied or stopped for a hazard.
  bool is_risky() const;
};

/// Judges past calls, remembering each project's policy and native rules. An object serves one thread.
class Judge {
 public:
  explicit Judge(const Request& request) : request_(request) {}

  Judgement operator()(const hosts::PastCall& past);
  /// For the request's own policy, or for the one that it is compared with.
  policy::Engine& engine(const hosts::Host* host = nullptr, bool against = false);

 private:
  Prompting prompting(const Judgement& judgement);
  hosts::NativeVerdict native_verdict(const hosts::RuleLanguage& language, const effects::Call& call,
                                      std::string_view project);
  const hosts::RuleSet& native_rules(const hosts::RuleLanguage& language, std::string_view project);

  const Request& request_;
  machine::RealMachine machine_;
  std::map<std::pair<bool, bool>, policy::Engine> engines_;
  std::map<std::string, hosts::RuleSet> native_rules_;
};

}  // namespace ambit::replay
