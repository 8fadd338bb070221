#pragma GCC visibility push(default)
#include "ambit.h"
#pragma GCC visibility pop

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"
#include "library/engine_pool.hpp"
#include "policy/explain.hpp"
#include "policy/gate.hpp"
#include "policy/option_values.hpp"

struct ambit_policy : ambit::library::EnginePool {
  using EnginePool::EnginePool;
};

namespace ambit::library {
namespace {

using effects::Call;

/// Each reason quotes the call, so all those of a huge call would take time that grows with its square.
constexpr size_t kMostReasons = 100;

struct Tool {
  Call::Kind kind;
  std::string_view name;  ///< Claude Code's, which rules and roles use.
  bool takes_path = false;
};

/// In the order of `ambit_tool`.
constexpr Tool kTools[] = {
    {Call::Kind::shell, "Bash"},      {Call::Kind::read, "Read", true},   {Call::Kind::write, "Edit", true},
    {Call::Kind::list, "Glob", true}, {Call::Kind::search, "Grep", true}, {Call::Kind::fetch, "WebFetch"},
    {Call::Kind::mcp, "mcp__"},
};

/// In the order of `ambit_verdict`.
constexpr policy::Verdict kVerdicts[] = {policy::Verdict::unknown, policy::Verdict::allow,
                                         policy::Verdict::ask, policy::Verdict::deny};

/// A decision, and the text that it points to.
class OwnedDecision : public ambit_decision {
 public:
  OwnedDecision(const Call& call, const policy::Decision& decision, Mode allowed)
      : ambit_decision{},
        required_(decision.analysis.required().digits()),
        block_message_(policy::gate(decision, allowed).block_message) {
    for (size_t i = 0; i < std::min(decision.reasons.size(), kMostReasons); ++i) {
      reasons_.push_back(policy::describe(call, decision.reasons[i]));
    }
    for (const std::string& reason : reasons_) reason_pointers_.push_back(reason.c_str());
    verdict =
        static_cast<ambit_verdict>(std::find(kVerdicts, std::end(kVerdicts), decision.verdict) - kVerdicts);
    required = required_.c_str();
    block_message = block_message_.empty() ? nullptr : block_message_.c_str();
    reasons = reason_pointers_.data();
    reason_count = reasons_.size();
  }
  OwnedDecision(const OwnedDecision&) = delete;
  OwnedDecision& operator=(const OwnedDecision&) = delete;

 private:
  std::string required_;
  std::string block_message_;
  std::vector<std::string> reasons_;
  std::vector<const char*> reason_pointers_;
};

std::string_view or_empty(const char* text) {
  return text == nullptr ? "" : text;
}

policy::Options options_of(std::string_view folder, std::string_view mode, std::string_view role) {
  policy::Options options{.role = std::string(role)};
  if (!folder.empty()) options.policy_folder = policy::absolute_path(folder);
  if (!mode.empty()) options.mode = policy::parse_mode(mode, "the mode");
  return options;
}

Call call_of(size_t tool_number, const char* input, std::string_view cwd) {
  if (tool_number >= std::size(kTools)) throw Error("this version of libambit does not know that tool");
  const Tool& tool = kTools[tool_number];
  if (input == nullptr || (*input == '\0' && tool.kind != Call::Kind::shell)) {
    throw Error("the call has no input");
  }
  Call call{.kind = tool.kind, .tool = std::string(tool.name), .cwd = policy::absolute_path(cwd)};
  (tool.takes_path ? call.paths.emplace_back() : call.text) = input;
  if (tool.kind == Call::Kind::mcp) call.tool += input;
  return call;
}

/// What `make` returns, or null and the message of whatever it throws.
template <class Make>
auto or_error(char** error, const Make& make) noexcept -> decltype(make()) {
  if (error != nullptr) *error = nullptr;
  try {
    return make();
  } catch (const std::exception& thrown) {
    if (error != nullptr) *error = ::strdup(thrown.what());
  } catch (...) {
    if (error != nullptr) *error = ::strdup("internal error");
  }
  return nullptr;
}

}  // namespace
}  // namespace ambit::library

using namespace ambit;
using namespace ambit::library;

ambit_policy* ambit_policy_load(const char* folder, const char* mode, const char* role, char** error) {
  return or_error(error, [&] {
    auto loaded =
        std::make_unique<ambit_policy>(options_of(or_empty(folder), or_empty(mode), or_empty(role)));
    // The root is no project, so this finds the mistakes that would fail every call.
    loaded->with_engine([](policy::Engine& engine) { return engine.policy("/").mode; });
    return loaded.release();
  });
}

ambit_decision* ambit_judge(ambit_policy* policy, ambit_tool tool, const char* input, const char* cwd,
                            char** error) {
  return or_error(error, [&]() -> ambit_decision* {
    if (policy == nullptr) throw Error("no policy was given");
    const Call call = call_of(tool, input, or_empty(cwd));
    const auto judge = [&](policy::Engine& engine) {
      const Mode allowed = engine.policy(call.cwd).mode.value;
      return std::make_unique<OwnedDecision>(call, engine.judge(call), allowed);
    };
    return policy->with_engine(judge).release();
  });
}

void ambit_decision_free(ambit_decision* decision) {
  delete static_cast<OwnedDecision*>(decision);
}

void ambit_policy_free(ambit_policy* policy) {
  delete policy;
}

const char* ambit_verdict_name(ambit_verdict verdict) {
  const auto number = static_cast<size_t>(verdict);
  return policy::name_of(kVerdicts[number < std::size(kVerdicts) ? number : 0]).data();
}

const char* ambit_version(void) {
  return AMBIT_VERSION;
}
