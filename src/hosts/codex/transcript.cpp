#include "base/clock.hpp"
#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"
#include "hosts/transcript/conversation.hpp"
#include "hosts/transcript/format.hpp"

namespace ambit::hosts::codex {
namespace {

using effects::Call;

/// The model's own names for what a hook is told is `Bash` or `apply_patch`, and tools that no hook sees.
/// `exec` runs a script, whose commands are recorded one by one.
constexpr Tool kModelTools[] = {
    {"exec_command shell_command shell", Use::shell, "cmd command", "workdir"},
    {"apply_patch", Use::patch, "input"},
    {"write_stdin exec wait", Use::no_effect},
};

bool recognises(const json::Value& row) {
  return json::member(row, "payload").IsObject() &&
         is_one_of(json::text(row, "type"), {"session_meta", "turn_context", "response_item", "event_msg"});
}

json::Document object_of(std::string_view key, std::string_view text) {
  json::Document object(rapidjson::kObjectType);
  object.AddMember(rapidjson::StringRef(key.data(), key.size()),
                   json::Value(text.data(), text.size(), object.GetAllocator()), object.GetAllocator());
  return object;
}

/// A command that is given as a list of words, in `workdir`.
std::vector<Call> calls_of_words(const json::Value& list, std::string_view workdir, const std::string& cwd) {
  const std::span<const json::Value> words = items(list);
  if (words.empty()) throw Error("the shell call has no command");
  if (words.size() == 2 && json::text(words[0]) == "apply_patch") {
    return calls_of(kModelTools, "apply_patch", object_of("input", json::text(words[1])), cwd);
  }
  std::vector<std::string> quoted;
  for (const json::Value& word : words) quoted.push_back(shell_quote(json::text(word)));
  const bool is_line = words.size() == 3 && is_one_of(json::text(words[1]), {"-c", "-lc"}) &&
                       is_one_of(path::name(json::text(words[0])), {"bash", "zsh", "sh"});
  const std::string command = is_line ? std::string(json::text(words[2])) : join(quoted, " ");
  return calls_of(kModelTools, "shell", object_of("command", command),
                  path::normalise(path::join(cwd, workdir)));
}

std::vector<Call> calls_in(const json::Value& item, const json::Value& arguments, const std::string& cwd) {
  const std::string_view name = json::text(item, "name");
  if (std::string_view server = json::text(item, "namespace"); server.starts_with("mcp__")) {
    if (server.ends_with("__")) server.remove_suffix(2);
    return calls_of({}, concat(server, "__", name), arguments, cwd);
  }
  if (const json::Value& words = json::member(arguments, "command"); name == "shell" && words.IsArray()) {
    return calls_of_words(words, json::text(arguments, "workdir"), cwd);
  }
  std::vector<Call> calls = calls_of(kModelTools, name, arguments, cwd);
  return calls[0].kind == Call::Kind::other ? calls_of(kHost.tools, name, arguments, cwd) : calls;
}

Outcome outcome_of(const json::Value& output) {
  std::string_view text = first_text(output);
  // What a command printed comes after a line of Codex's own, or inside JSON.
  if (text.starts_with('{')) return Outcome::ran;
  const std::string_view line = take_until(text, '\n');
  const Outcome told = outcome_of_failure(line, {"Rejected(", "rejected", "blocked by", "aborted by user"});
  const bool failed_to_start = line.starts_with("unsupported") || contains(line, "failed");
  return told != Outcome::unknown || failed_to_start ? told : Outcome::ran;
}

void read_item(const json::Value& item, Conversation& conversation) {
  const std::string_view type = json::text(item, "type");
  const std::string_view id = json::text(item, "call_id");
  const std::string& cwd = conversation.folder();
  if (type == "function_call") {
    const json::Document arguments = json::parse(json::text(item, "arguments"), "the call's arguments");
    conversation.begin(id, calls_in(item, arguments, cwd)).host_asks =
        json::text(arguments, "sandbox_permissions") == "require_escalated" ||
        json::member(arguments, "with_escalated_permissions").IsTrue();
  } else if (type == "custom_tool_call") {
    conversation.begin(id, calls_in(item, object_of("input", json::text(item, "input")), cwd));
  } else if (type == "local_shell_call") {
    const json::Value& action = json::member(item, "action");
    conversation.begin(
        id, calls_of_words(json::member(action, "command"), json::text(action, "working_directory"), cwd));
  } else if (type.ends_with("_call_output")) {
    conversation.settle(id, outcome_of(json::member(item, "output")));
  }
}

/// Most of these repeat a call of the model's. The rest come from its scripts, or from the person.
void read_execution(const json::Value& item, Conversation& conversation) {
  const std::string_view id = json::text(item, "id");
  if (conversation.has_begun(id) || json::text(item, "source") == "user_shell") return;
  constexpr std::string_view kScheme = "file://";
  std::string_view workdir = json::text(item, "cwd");
  if (workdir.starts_with(kScheme)) workdir.remove_prefix(kScheme.size());
  conversation.begin(id, calls_of_words(json::member(item, "command"), replace_all(workdir, "%20", " "),
                                        conversation.folder()));
  const Outcome otherwise = json::text(item, "status") == "declined" ? Outcome::refused : Outcome::unknown;
  conversation.settle(id, otherwise == Outcome::unknown && json::member(item, "exit_code").IsInt()
                              ? Outcome::ran
                              : otherwise);
}

void read_row(const json::Value& row, Conversation& conversation) {
  const std::string_view type = json::text(row, "type");
  const json::Value& payload = json::member(row, "payload");
  conversation.set_time(parse_utc(json::text(row, "timestamp")));
  if (type == "session_meta") {
    conversation.set_session(json::text(payload, "id"));
    conversation.set_session(json::text(payload, "session_id"));
    conversation.set_agent_name(json::text(payload, "agent_role"));
  }
  if (is_one_of(type, {"session_meta", "turn_context"})) conversation.set_folder(json::text(payload, "cwd"));
  if (type == "response_item") read_item(payload, conversation);
  const json::Value& item = json::member(payload, "item");
  if (json::text(payload, "type") == "item_completed" && json::text(item, "type") == "CommandExecution") {
    read_execution(item, conversation);
  }
}

std::string_view typed_text(const json::Value& row) {
  const json::Value& event = json::member(row, "payload");
  const json::Value& item = json::member(event, "item");
  if (json::text(row, "type") != "event_msg") return "";
  if (json::text(event, "type") == "user_message") return json::text(event, "message");
  return json::text(item, "type") == "UserMessage" ? first_text(json::member(item, "content")) : "";
}

constexpr Location kLocations[] = {kTranscripts, kArchivedTranscripts};

}  // namespace

constexpr TranscriptFormat kTranscriptFormat{kLocations, "*/rollout-*.jsonl*", recognises, read_row,
                                             typed_text};

}  // namespace ambit::hosts::codex
