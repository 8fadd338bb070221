#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "hosts/hook/tools.hpp"
#include "hosts/transcript/conversation.hpp"
#include "hosts/transcript/format.hpp"
#include "machine/disk.hpp"

namespace ambit::hosts::gemini {
namespace {

bool recognises(const json::Value& row) {
  return json::member(row, "projectHash").IsString() || json::text(row, "type") == "gemini";
}

/// A transcript holds only a hash of its folder. Two files near it have the path.
std::string folder_of(const std::string& file, std::string_view hash) {
  const size_t chats = file.rfind("/chats/");
  if (chats == file.npos) return "";
  const std::string own = file.substr(0, chats);
  if (const auto marker = machine::disk::read(own + "/.project_root", kMebibyte))
    return std::string(trim(*marker));

  const json::Document index = read_neighbour(concat(own, "/../../", kProjectIndex.name));
  const json::Value& projects = json::member(index, "projects");
  if (!projects.IsObject()) return "";
  for (const auto& project : projects.GetObject()) {
    const std::string_view folder = json::text(project.name);
    if (own.ends_with(concat("/", json::text(project.value))) || sha256(folder) == hash)
      return std::string(folder);
  }
  return "";
}

Outcome outcome_of(const json::Value& call) {
  const std::string_view status = json::text(call, "status");
  if (status != "error") return status == "success" ? Outcome::ran : Outcome::refused;
  const std::span<const json::Value> parts = items(json::member(call, "result"));
  if (parts.empty()) return Outcome::unknown;
  const json::Value& response = json::member(json::member(parts[0], "functionResponse"), "response");
  return outcome_of_failure(json::text(response, "error"), {"denied", "execution blocked"});
}

void begin(const std::string& id, const json::Value& call, Conversation& conversation) {
  // Only the shown name of an MCP tool, `tool (server MCP Server)`, says where the server's name ends.
  constexpr std::string_view kEnding = " MCP Server)";
  const std::string_view shown = json::text(call, "displayName");
  const size_t bracket = shown.find(" (");
  if (shown.ends_with(kEnding) && bracket < shown.size() - kEnding.size()) {
    const std::string_view server = shown.substr(0, shown.size() - kEnding.size()).substr(bracket + 2);
    conversation.begin(id, {mcp_call(server, shown.substr(0, bracket), conversation.folder())});
  } else {
    conversation.begin(id, json::text(call, "name"), json::member(call, "args"));
  }
}

/// A message is written again whenever one of its calls advances.
void read_message(const json::Value& message, Conversation& conversation) {
  conversation.set_time(parse_utc(json::text(message, "timestamp")));
  for (const json::Value& call : items(json::member(message, "toolCalls"))) {
    const std::string id = concat(json::text(message, "id"), "/", json::text(call, "id"));
    begin(id, call, conversation);
    if (is_one_of(json::text(call, "status"), {"success", "error", "cancelled"}))
      conversation.settle(id, outcome_of(call));
  }
}

/// In older releases the whole file is one such row, with all the messages in it.
void read_row(const json::Value& row, Conversation& conversation) {
  if (const json::Value& hash = json::member(row, "projectHash"); hash.IsString()) {
    conversation.set_folder(folder_of(conversation.file(), json::text(hash)));
  }
  conversation.set_session(json::text(row, "sessionId"));
  conversation.set_time(parse_utc(json::text(row, "startTime")));
  read_message(row, conversation);
  for (const json::Value* holder : {&row, &json::member(row, "$set")}) {
    for (const json::Value& message : items(json::member(*holder, "messages")))
      read_message(message, conversation);
  }
}

std::string_view typed_text(const json::Value& row) {
  const std::string_view text =
      json::text(row, "type") == "user" ? first_text(json::member(row, "content")) : "";
  return text.starts_with("I ran the following shell command") ? "" : text;
}

}  // namespace

constexpr TranscriptFormat kTranscriptFormat{
    {&kTranscripts, 1}, "*/chats/*.json*", recognises, read_row, typed_text};

}  // namespace ambit::hosts::gemini
