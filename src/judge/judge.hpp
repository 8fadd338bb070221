#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "judge/program.hpp"
#include "policy/engine.hpp"

namespace ambit::judge {

/// Puts one tool call, in each of its readings, before the user's judge program. They share one time limit.
class Hearing {
 public:
  using Messages = std::function<std::vector<std::string>()>;

  /// `messages` gives the person's own, oldest first. It is called only if the program is asked.
  explicit Hearing(const json::Value* arguments = nullptr, Messages messages = {})
      : arguments_(arguments), read_messages_(std::move(messages)) {}

  /// The engine's decision, as the judge leaves it. Without a judge, nothing is run or changed.
  policy::Decision decide(policy::Engine& engine, const effects::Call& call);

 private:
  void hear(const effects::Call& call, const policy::Policy& policy, policy::Decision& decision);
  const Ruling& ruling_on(const std::string& prompt, const policy::JudgeProgram& program);
  bool is_genuine(std::string_view quote, const policy::Policy& policy, const policy::Origin& rule) const;

  const json::Value* arguments_;
  Messages read_messages_;
  std::vector<std::string> messages_;
  std::optional<int64_t> deadline_;
  std::map<std::string, Ruling> rulings_;  ///< By prompt.
};

}  // namespace ambit::judge
