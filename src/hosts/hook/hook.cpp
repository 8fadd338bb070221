#include "hosts/hook/hook.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <tuple>

#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "hosts/hook/answer.hpp"
#include "hosts/hook/approvals.hpp"
#include "hosts/hook/messages.hpp"
#include "hosts/hook/own_flow.hpp"
#include "judge/judge.hpp"
#include "log/append.hpp"
#include "policy/engine.hpp"
#include "policy/explain.hpp"

namespace ambit::hosts {
namespace {

constexpr size_t kMaxPayload = 64 * kMebibyte;
/// With text on standard error, this exit status blocks the call on every host.
constexpr int kBlock = 2;

policy::Options options_of_this_process(const Host& host) {
  const char* role = std::getenv("AMBIT_ROLE");
  return {.role = role == nullptr ? "" : role, .reads_by_shell = host.reads_by_shell};
}

/// Of the ways to read an MCP tool's name, one that a rule names is the one that is meant.
bool is_mere_guess(const effects::Call& call, const policy::Decision& decision) {
  const auto is_rule = [](const policy::Reason& reason) {
    return reason.cause == policy::Cause::deny_rule || reason.cause == policy::Cause::ask_rule;
  };
  return call.kind == effects::Call::Kind::mcp && decision.allowed_by.empty() &&
         std::none_of(decision.reasons.begin(), decision.reasons.end(), is_rule);
}

/// Of a request's calls, the heaviest counts.
auto weight_of(const effects::Call& call, const policy::Decision& decision, const Position& position) {
  return std::tuple(!is_mere_guess(call, decision), position.answer, decision.verdict);
}

/// One run of a hook.
class Exchange {
 public:
  explicit Exchange(const Host& hook) : hook_(hook), host_(&hook) {}

  std::string reply() {
    try {
      read();
      if (request_.event != Event::other) decide();
    } catch (const std::exception& error) {
      failure_ = error.what();
      answer_ = Answer::deny;
      reason_ = concat("Ambit blocked this call because it could not judge it: ", failure_);
    }
    return host_->protocol.reply(request_, answer_, reason_);
  }

  void log() const {
    if (request_.event == Event::other || request_.session == kTrialSession) return;
    log::append({.host = host_->name,
                 .hook = host_ == &hook_ ? "" : hook_.name,
                 .session = request_.session,
                 .mode = request_.mode,
                 .project = project_,
                 .call = call_,
                 .decision = failure_.empty() ? &decision_ : nullptr,
                 .failure = failure_,
                 .answer = approved_ ? "approved" : name_of(answer_),
                 .code = code_});
  }

 private:
  void read() {
    payload_ = json::parse(read_all(STDIN_FILENO, kMaxPayload, "the payload"), "the payload");
    if (hook_.protocol.sender != nullptr) host_ = &hook_.protocol.sender(payload_);
    host_->protocol.read(payload_, request_);
  }

  void decide() {
    policy::Engine& engine = engine_.emplace(options_of_this_process(*host_));
    judge::Hearing hearing(request_.arguments, [this] { return persons_messages(*host_, request_); });
    Position position;
    for (const effects::Call& call : request_.calls) {
      policy::Decision decision = hearing.decide(engine, call);
      const std::string project = project_of(call);
      Position found = position_on(decision, request_, host_->abilities,
                                   [&] { return has_hosts_leave(*host_, call, decision.analysis, project); });
      if (call_ != nullptr && weight_of(call, decision, found) <= weight_of(*call_, decision_, position))
        continue;
      call_ = &call;
      project_ = project;
      decision_ = std::move(decision);
      position = std::move(found);
    }

    answer_ = position.answer;
    if (answer_ == Answer::allow) reason_ = "Ambit: allowed by the policy";
    if (answer_ >= Answer::ask) reason_ = concat("Ambit: ", policy::describe(*call_, position.reasons));
    if (answer_ == Answer::ask && !host_->abilities.ask) ask_by_code();
  }

  std::string project_of(const effects::Call& call) {
    const std::string& start = call.start();
    const std::string& project = engine_->world(start).project;
    return project.empty() ? start : project;
  }

  void ask_by_code() {
    answer_ = Answer::deny;
    if (request_.session == kTrialSession) return;
    const Refusal refusal = Refusal::of(*host_, *call_, request_.arguments, reason_);
    try {
      const Approvals approvals(machine::Environment::of_this_process().home, now_ms());
      approved_ = approvals.redeem(refusal, hook_.name);
      if (approved_) {
        answer_ = Answer::nothing;
        return;
      }
      approvals.offer(refusal);
      code_ = refusal.code();
      reason_ += concat("\nThis needs the user's approval. Ask them to run `ambit approve ", code_,
                        "` in their own terminal, then make exactly the same call again.");
    } catch (const Error& error) {
      reason_ += concat("\nThis needs the user's approval, which cannot be recorded: ", error.what());
    }
  }

  const Host& hook_;
  const Host* host_;  ///< The caller, which may not be the host that the hook was installed for.
  json::Document payload_;
  HookRequest request_;
  std::optional<policy::Engine> engine_;

  const effects::Call* call_ = nullptr;
  std::string project_;
  policy::Decision decision_;
  Answer answer_ = Answer::nothing;
  std::string reason_;
  std::string failure_;
  std::string code_;
  bool approved_ = false;
};

}  // namespace

int run_hook(const Host& host) {
  // A limit on file sizes would otherwise kill the hook as it logs, and the host would drop its answer.
  std::signal(SIGXFSZ, SIG_IGN);
  Exchange exchange(host);
  if (!write_all(STDOUT_FILENO, exchange.reply())) {
    print_error(concat("ambit: ", system_error("write", "the answer").what(), "\n"));
    return kBlock;
  }
  exchange.log();
  return 0;
}

}  // namespace ambit::hosts
