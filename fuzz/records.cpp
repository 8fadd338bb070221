#include <sqlite3.h>

#include <memory>

#include "base/clock.hpp"
#include "base/state.hpp"
#include "base/text.hpp"
#include "hosts/hook/messages.hpp"
#include "hosts/host.hpp"
#include "log/append.hpp"
#include "log/filter.hpp"
#include "log/read.hpp"
#include "replay/reader.hpp"
#include "target.hpp"

// What agents send and record, and Ambit's own log.

namespace ambit::fuzz {
namespace {

using namespace std::string_literals;

void check_calls(const std::vector<effects::Call>& calls) {
  check(!calls.empty(), "what is accepted holds a call");
}

/// Every host's hook is sent the same payload.
void read_payload(std::string_view text) {
  json::Document payload;
  if (!unless_refused([&] { payload = json::parse(text, "the payload"); })) return;
  for (const hosts::Host* hook : hosts::kHosts) {
    const hosts::Host& host = hook->protocol.sender != nullptr ? hook->protocol.sender(payload) : *hook;
    hosts::HookRequest request;
    const bool accepted = unless_refused([&] { host.protocol.read(payload, request); });
    if (accepted && request.event != hosts::Event::other) check_calls(request.calls);
    const std::string reply = host.protocol.reply(request, hosts::Answer::deny, text);
    check(unless_refused([&] { json::parse(reply, "the reply"); }), "a refusal is JSON, whatever it quotes");
  }
}

class Checker final : public replay::Destination {
 public:
  void add(hosts::PastCall past) override { check_calls(past.calls); }
  void skip(const std::string& /*place*/, std::string_view cause) override {
    check(!cause.empty(), "what is skipped has a cause");
  }
  void count_bytes(size_t /*count*/) override {}
  void add_session(std::string_view /*session*/) override {}
  bool has_session(std::string_view /*session*/) override { return false; }
  bool put_off_log(const replay::Input& /*input*/) override { return false; }
};

void replay_file(const std::string& file, const hosts::Host* host) {
  Checker checker;
  unless_refused([&] { replay::read_input({file, host, true}, "/home/dev/project", checker); });
}

/// Reads the calls, as replay does, and what the person typed, as the judge does.
auto transcript(const hosts::Host& host) {
  return [&host](std::string_view text) {
    const std::string file = scratch().write("chats/events.jsonl", text);
    replay_file(file, &host);
    const bool names_folder = &host == &hosts::copilot::kHost;
    hosts::persons_messages(
        host, {.transcript = names_folder ? scratch().path() + "/chats" : file, .calls = {effects::Call()}});
  };
}

/// The input is one row's data, since the file's own format is SQLite's business.
void read_opencode_part(std::string_view data) {
  const std::string file = scratch().write("opencode.db", "");
  const std::unique_ptr<char, void (*)(void*)> statements(
      sqlite3_mprintf("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF;"
                      "CREATE TABLE session AS SELECT 's' AS id, '/a' AS directory, 1 AS time_created;"
                      "CREATE TABLE part AS SELECT 's' AS session_id, 2 AS time_created, %Q AS data",
                      std::string(data).c_str()),
      sqlite3_free);
  sqlite3* database = nullptr;
  sqlite3_open(file.c_str(), &database);
  check(sqlite3_exec(database, statements.get(), nullptr, nullptr, nullptr) == SQLITE_OK,
        "the row is stored");
  sqlite3_close(database);
  replay_file(file, &hosts::opencode::kHost);
}

void read_log(std::string_view text) {
  scratch().write(log::file_path(scratch().path(), 0), text);
  log::read(scratch().path(), [](const json::Value& record, std::string_view /*line*/) {
    log::summary_of(log::call_of(record));
    log::local_time(record);
  });
}

void read_time(std::string_view text) {
  utc_text(parse_utc(text));
  unless_refused([&] { log::parse_time(text, 0); });
}

std::vector<std::string> payload_seeds() {
  return {
      R"({"hook_event_name":"PreToolUse","permission_mode":"auto","session_id":"s","cwd":"/a","agent_type":"b",
          "transcript_path":"/c/-a/d","tool_name":"Bash","tool_input":{"command":"ls"}})",
      R"({"cwd":"/a","turn_id":"t","tool_name":"apply_patch",
          "tool_input":{"command":"*** Update File: b\n*** Move to: c\n*** Delete File: d"}})",
      R"({"cwd":"/a","tool_name":"web_fetch","tool_input":{"prompt":"see <https://b/c>."},"mcp_context":null})",
      R"({"tool_name":"mcp__a__b","tool_input":{},"mcp_context":{"server_name":"a","tool_name":"b"}})",
      R"({"timestamp":1,"sessionId":"s","cwd":"/a","toolName":"grep","toolArgs":"{\"paths\":[\"b\"]}"})",
      R"({"hookName":"permissionRequest","parentAgentId":"p","toolName":"a-b-c","toolInput":{}})",
      R"({"hook_event_name":"beforeShellExecution","workspace_roots":["/a","/b"],"cwd":"/b","command":"ls"})",
      R"({"directory":"/a","servers":["b"],"started":1,"input":{"tool":"b_c"},"output":{"args":{"filePath":"d"}}})",
  };
}

constexpr const char* kClaude = R"({"type":"user","message":{"content":[{"text":"a"}]},"isSidechain":true}
{"type":"assistant","timestamp":"2027-01-02T03:04:05.678Z","cwd":"/a","sessionId":"s","message":{"content":[{"type":"tool_use","id":"1","name":"Bash","input":{"command":"ls"}}]}}
{"type":"user","message":{"content":[{"type":"tool_result","tool_use_id":"1","is_error":true,"content":"was rejected"}]}})";

constexpr const char* kCodex = R"({"type":"session_meta","payload":{"id":"s","cwd":"/a"}}
{"type":"event_msg","payload":{"type":"user_message","message":"a"}}
{"type":"response_item","payload":{"type":"function_call","call_id":"1","name":"shell","namespace":"mcp_","arguments":"{\"command\":[\"sh\",\"-c\",\"ls\"]}"}}
{"type":"response_item","payload":{"type":"custom_tool_call","call_id":"2","name":"apply_patch","input":"*** Add File: b"}}
{"type":"response_item","payload":{"type":"function_call_output","call_id":"1","output":"rejected"}}
{"type":"event_msg","payload":{"type":"item_completed","item":{"type":"CommandExecution","id":"3","cwd":"file:///a%20b","command":["ls"],"exit_code":0}}})";

constexpr const char* kGemini =
    R"j({"sessionId":"s","projectHash":"h","messages":[{"type":"user","content":"a"}]}
{"type":"gemini","id":"m","toolCalls":[{"id":"1","name":"read_file","args":{"file_path":"b"},"status":"error","result":[{"functionResponse":{"response":{"error":"denied"}}}]},{"displayName":"c (d MCP Server)"}]})j";

constexpr const char* kCopilot = R"({"type":"session.start","data":{"sessionId":"s","context":{"cwd":"/a"}}}
{"type":"user.message","data":{"content":"a"}}
{"type":"tool.execution_start","data":{"toolCallId":"1","toolName":"bash","arguments":{"command":"ls"}}}
{"type":"permission.requested","data":{"permissionRequest":{"toolCallId":"1"}}}
{"type":"tool.execution_complete","data":{"toolCallId":"1","error":{"code":"denied"}}})";

constexpr const char* kOpenCode =
    R"({"type":"tool","tool":"bash","callID":"1","state":{"status":"error","error":"a","time":{"start":3},"input":{"command":"ls"}}})";

constexpr const char* kLog =
    R"({"version":1,"time":"2027-01-02T03:04:05.678Z","host":"claude","answer":"deny","kind":"write","cwd":"/a","paths":["b"]})";

}  // namespace

Targets record_targets() {
  const auto replay_any = [](std::string_view bytes) {
    replay_file(scratch().write("input.json", bytes), nullptr);
  };
  const std::string packed = "\x28\xb5\x2f\xfd\x00\x58\x81\x00\x00{\"command\":\"ls\"}"s;
  return {
      {"hook-payload", read_payload, payload_seeds},
      {"transcript-claude", transcript(hosts::claude::kHost), seeds({kClaude})},
      {"transcript-codex", transcript(hosts::codex::kHost), seeds({kCodex})},
      {"transcript-gemini", transcript(hosts::gemini::kHost), seeds({kGemini})},
      {"transcript-copilot", transcript(hosts::copilot::kHost), seeds({kCopilot})},
      {"transcript-opencode", read_opencode_part, seeds({kOpenCode})},
      {"replay-input", replay_any,
       seeds({kLog, packed, "{\n\"command\": \"ls\", \"cwd\": \"b\", \"host\": \"codex\"}", kCopilot})},
      {"log", read_log, seeds({kLog})},
      {"time", read_time, seeds({"2027-01-02T03:04:05.678+01:00", "2027-01-02 03:04Z", "90s"})},
  };
}

}  // namespace ambit::fuzz
