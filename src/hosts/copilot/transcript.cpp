#include "base/clock.hpp"
#include "base/text.hpp"
#include "hosts/copilot/calls.hpp"
#include "hosts/transcript/conversation.hpp"
#include "hosts/transcript/format.hpp"

namespace ambit::hosts::copilot {
namespace {

bool recognises(const json::Value& row) {
  const std::string_view type = json::text(row, "type");
  return (type.starts_with("session.") || type.starts_with("tool.execution_")) &&
         json::member(row, "data").IsObject();
}

std::vector<effects::Call> calls_of_event(const json::Value& data, const std::string& cwd) {
  const std::string_view server = json::text(data, "mcpServerName");
  if (!server.empty()) return {mcp_call(server, json::text(data, "mcpToolName"), cwd)};
  return calls_in(json::text(data, "toolName"), json::member(data, "arguments"), cwd);
}

Outcome outcome_of(const json::Value& data) {
  if (json::member(data, "success").IsTrue()) return Outcome::ran;
  const json::Value& error = json::member(data, "error");
  const Outcome told = outcome_of_failure(json::text(error, "message"), {"user rejected", "was denied"});
  const bool has_code = is_one_of(json::text(error, "code"), {"denied", "rejected"});
  return told == Outcome::unknown && has_code ? Outcome::refused : told;
}

void read_row(const json::Value& row, Conversation& conversation) {
  const std::string_view type = json::text(row, "type");
  const json::Value& data = json::member(row, "data");
  const std::string_view id = json::text(data, "toolCallId");
  conversation.set_time(parse_utc(json::text(row, "timestamp")));
  // To a hook, each subagent is a session.
  conversation.set_session(json::text(row, "agentId"));

  if (type.starts_with("session.")) {
    conversation.set_session(json::text(data, "sessionId"));
    conversation.set_folder(
        json::text(type == "session.context_changed" ? data : json::member(data, "context"), "cwd"));
  } else if (type == "tool.execution_start") {
    conversation.begin(id, calls_of_event(data, conversation.folder()));
  } else if (type == "permission.requested") {
    // Its rules are flags that no file keeps, so only the transcript can say what it asks about.
    const json::Value& request = json::member(data, "permissionRequest");
    PastCall* call = conversation.waiting(json::text(request, "toolCallId"));
    if (call != nullptr && json::text(request, "kind") != "hook") call->host_asks = true;
  } else if (type == "tool.execution_complete") {
    conversation.settle(id, outcome_of(data));
  }
}

std::string_view typed_text(const json::Value& row) {
  const json::Value& data = json::member(row, "data");
  const bool is_typed = json::text(row, "type") == "user.message" && json::member(row, "agentId").IsNull() &&
                        is_one_of(json::text(data, "source"), {"", "user"});
  return is_typed ? json::text(data, "content") : "";
}

}  // namespace

constexpr TranscriptFormat kTranscriptFormat{
    {&kTranscripts, 1}, "*/events.jsonl", recognises, read_row, typed_text};

}  // namespace ambit::hosts::copilot
