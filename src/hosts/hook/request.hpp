#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "effects/call.hpp"

namespace ambit::hosts {

struct Host;

enum class Event : uint8_t {
  before_tool,
  before_prompt,  ///< The host is about to ask. An allow here would lift its ask rules or sandbox.
  other,
};

/// What the host itself does with a call that no hook decides.
enum class Stance : uint8_t {
  prompts,
  classifies,  ///< A model judges it.
  runs,
  refuses,
};

/// What the hook says, from loosest to strictest. It may be less than the verdict.
enum class Answer : uint8_t { allow, nothing, ask, deny };

/// One message from a host.
struct HookRequest {
  Event event = Event::before_tool;
  Stance stance = Stance::prompts;
  std::string_view mode;  ///< The host's own name for its stance.
  std::string_view session;
  /// The file that records the conversation with the person, if it is known. A subagent's own is not that:
  /// there the user is the agent that started it.
  std::string transcript;
  /// The ways to read the call, of which the strictest counts. Nearly always there is one.
  std::vector<effects::Call> calls;
  const json::Value* arguments = nullptr;  ///< As the model wrote them.
  bool keep_prompt = false;                ///< The host would ask about something that Ambit does not judge.
  bool claude_dialect = false;             ///< The host wants Claude Code's form of reply, and not its own.
};

/// How a host and its hook talk.
struct Protocol {
  /// Fills in the request, whose views point into the payload. Throws if the payload makes no sense.
  void (*read)(const json::Value& payload, HookRequest& request);
  std::string (*reply)(const HookRequest& request, Answer answer, std::string_view reason);
  /// The host that really sent the payload, for one whose hooks other hosts run too. May be null.
  const Host& (*sender)(const json::Value& payload) = nullptr;
};

std::string_view name_of(Answer answer);

}  // namespace ambit::hosts
