#include "base/clock.hpp"
#include "base/text.hpp"
#include "hosts/transcript/conversation.hpp"
#include "hosts/transcript/format.hpp"

namespace ambit::hosts::claude {
namespace {

bool recognises(const json::Value& row) {
  const std::string_view type = json::text(row, "type");
  return (!type.empty() && json::member(row, "sessionId").IsString()) ||
         (is_one_of(type, {"user", "assistant"}) && json::member(row, "message").IsObject());
}

/// A subagent's transcript has a neighbour that says which one it is.
std::string agent_name_beside(const std::string& file) {
  return std::string(
      json::text(read_neighbour(concat(file.substr(0, file.rfind(".jsonl")), ".meta.json")), "agentType"));
}

Outcome outcome_of(const json::Value& result, const json::Value& row) {
  if (!json::member(result, "is_error").IsTrue()) return Outcome::ran;
  const std::string_view message = first_text(json::member(result, "content"));
  const std::string_view decision = json::text(json::member(row, "permissionDecision"), "decision");
  if (message.starts_with("Exit code")) return Outcome::ran;
  // Older releases tell only in words.
  const Outcome told =
      outcome_of_failure(message, {"doesn't want to", "was rejected", "interrupted by user",
                                   "Permission to use", "Permission for this", "requested permissions",
                                   "requires approval", "require approval", "PreToolUse"});
  if (told == Outcome::held) return told;
  if (decision == "accept") return message.starts_with("<tool_use_error>") ? Outcome::unknown : Outcome::ran;
  return decision == "reject" || json::member(row, "toolDenialKind").IsString() ? Outcome::refused : told;
}

void read_row(const json::Value& row, Conversation& conversation) {
  // Rows of other types repeat calls.
  if (!is_one_of(json::text(row, "type"), {"user", "assistant"})) return;
  if (!conversation.has_folder() && json::member(row, "isSidechain").IsTrue()) {
    conversation.set_agent_name(agent_name_beside(conversation.file()));
  }
  conversation.set_time(parse_utc(json::text(row, "timestamp")));
  conversation.set_folder(json::text(row, "cwd"));
  conversation.set_session(json::text(row, "sessionId"));

  for (const json::Value& block : items(json::member(json::member(row, "message"), "content"))) {
    const std::string_view type = json::text(block, "type");
    if (type == "tool_result") conversation.settle(json::text(block, "tool_use_id"), outcome_of(block, row));
    if (type != "tool_use") continue;
    const json::Value& input = json::member(block, "input");
    if (PastCall* call = conversation.begin(json::text(block, "id"), json::text(block, "name"), input)) {
      call->host_asks = json::member(input, "dangerouslyDisableSandbox").IsTrue();
      call->is_copy = !is_one_of(json::text(row, "requestSessionId"), {"", json::text(row, "sessionId")});
    }
  }
}

std::string_view typed_text(const json::Value& row) {
  const auto is = [&](std::string_view flag) { return json::member(row, flag).IsTrue(); };
  const bool is_typed = json::text(row, "type") == "user" && json::member(row, "toolUseResult").IsNull() &&
                        !is("isMeta") && !is("isSidechain") && !is("isCompactSummary") &&
                        json::text(row, "promptSource") != "system" &&
                        is_one_of(json::text(json::member(row, "origin"), "kind"), {"", "human"});
  return is_typed ? first_text(json::member(json::member(row, "message"), "content")) : "";
}

}  // namespace

constexpr TranscriptFormat kTranscriptFormat{{&kTranscripts, 1}, "*.jsonl", recognises, read_row, typed_text};

}  // namespace ambit::hosts::claude
