#include "hosts/hook/messages.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <deque>

#include "base/files.hpp"
#include "base/line_reader.hpp"
#include "base/path.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "machine/disk.hpp"

namespace ambit::hosts {
namespace {

constexpr size_t kMostMessages = 20;
constexpr size_t kLongestMessage = 4000;
constexpr size_t kLongestRow = kMebibyte;
constexpr off_t kMostBytesRead = 64 * kMebibyte;

/// Text, or the first of several parts. Later ones are what the host attached.
std::string_view typed_part(const json::Value& content) {
  return content.IsArray() && !content.Empty() ? json::text(content[0], "text") : json::text(content);
}

std::string_view from_claude(const json::Value& row) {
  const auto is = [&](std::string_view flag) { return json::member(row, flag).IsTrue(); };
  const bool is_typed = json::text(row, "type") == "user" && json::member(row, "toolUseResult").IsNull() &&
                        !is("isMeta") && !is("isSidechain") && !is("isCompactSummary") &&
                        json::text(row, "promptSource") != "system" &&
                        is_one_of(json::text(json::member(row, "origin"), "kind"), {"", "human"});
  return is_typed ? typed_part(json::member(json::member(row, "message"), "content")) : "";
}

std::string_view from_codex(const json::Value& row) {
  const json::Value& event = json::member(row, "payload");
  const json::Value& item = json::member(event, "item");
  if (json::text(row, "type") != "event_msg") return "";
  if (json::text(event, "type") == "user_message") return json::text(event, "message");
  return json::text(item, "type") == "UserMessage" ? typed_part(json::member(item, "content")) : "";
}

std::string_view from_gemini(const json::Value& row) {
  const std::string_view text =
      json::text(row, "type") == "user" ? typed_part(json::member(row, "content")) : "";
  return text.starts_with("I ran the following shell command") ? "" : text;
}

std::string_view from_copilot(const json::Value& row) {
  const json::Value& data = json::member(row, "data");
  const bool is_typed = json::text(row, "type") == "user.message" && json::member(row, "agentId").IsNull() &&
                        is_one_of(json::text(data, "source"), {"", "user"});
  return is_typed ? json::text(data, "content") : "";
}

struct Transcript {
  std::string file;
  std::string_view (*message_in)(const json::Value& row) = nullptr;
};

/// In a subagent's own transcript, the user is the agent that started it.
Transcript transcript_of(const Host& host, const HookRequest& request) {
  const std::string& file = request.transcript;
  if (&host == &claude::kHost) return {file, from_claude};
  if (&host == &codex::kHost && request.calls[0].agent_name.empty()) return {file, from_codex};
  if (&host == &gemini::kHost && path::name(path::parent(file)) == "chats") return {file, from_gemini};
  if (&host == &copilot::kHost) return {path::join(file, "events.jsonl"), from_copilot};
  return {};
}

/// A direction stands before or after what was pasted, so the middle goes.
std::string shortened(const std::string& text) {
  if (text.size() <= kLongestMessage) return text;
  return concat(text.substr(0, kLongestMessage / 2), " […] ", text.substr(text.size() - kLongestMessage / 2));
}

}  // namespace

std::vector<std::string> persons_messages(const Host& host, const HookRequest& request) {
  const auto [path, message_in] = transcript_of(host, request);
  if (!path.starts_with('/') || machine::disk::type(path) != machine::FileType::file) return {};
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return {};
  ::lseek(file.get(), std::max<off_t>(0, ::lseek(file.get(), 0, SEEK_END) - kMostBytesRead), SEEK_SET);

  std::deque<std::string> messages;
  for (LineReader lines(file.get(), kLongestRow); lines.next();) {
    try {
      const json::Document row = json::parse(lines.line(), "a row");
      const std::string_view text = trim(message_in(row));
      // Hosts wrap their notices, and the output of the person's own commands, in tags.
      if (!text.empty() && !text.starts_with('<')) messages.push_back(shortened(mask_secrets(text)));
      if (messages.size() > kMostMessages) messages.pop_front();
    } catch (const Error&) {
      continue;  // The first row may be cut, the last half written, and any too long.
    }
  }
  return {messages.begin(), messages.end()};
}

}  // namespace ambit::hosts
