#include "hosts/hook/payload.hpp"

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "machine/disk.hpp"
#include "machine/environment.hpp"

namespace ambit::hosts {

std::string_view name_of(Answer answer) {
  constexpr std::string_view kNames[] = {"allow", "nothing", "ask", "deny"};
  return kNames[static_cast<size_t>(answer)];
}

std::string folder_or_own(std::string_view folder) {
  if (folder.empty()) return machine::working_directory();
  if (!folder.starts_with('/')) throw Error("the payload's folder is not an absolute path");
  return path::normalise(folder);
}

void read_usual_fields(std::span<const Tool> tools, const json::Value& payload, HookRequest& request) {
  request.session = json::text(payload, "session_id");
  request.arguments = &json::member(payload, "tool_input");
  request.calls = calls_of(tools, json::text(payload, "tool_name"), *request.arguments,
                           folder_or_own(json::text(payload, "cwd")));
  set_conversation(request, json::text(payload, "agent_type"), json::text(payload, "transcript_path"));
}

void read_event_and_mode(const json::Value& payload, HookRequest& request) {
  const std::string_view event = json::text(payload, "hook_event_name");
  if (!is_one_of(event, {"PreToolUse", ""}))
    request.event = event == "PermissionRequest" ? Event::before_prompt : Event::other;

  request.mode = json::text(payload, "permission_mode");
  if (request.mode == "auto") {
    request.stance = Stance::classifies;
  } else if (request.mode == "bypassPermissions") {
    request.stance = Stance::runs;
  } else if (request.mode == "dontAsk") {
    request.stance = Stance::refuses;
  } else if (!is_one_of(request.mode, {"default", "manual", "acceptEdits", "plan", ""})) {
    request.keep_prompt = true;  // Nobody knows what an allow would skip in a mode that is new.
  }
}

void set_conversation(HookRequest& request, std::string_view agent_name, std::string_view first_file) {
  request.transcript = first_file;
  for (effects::Call& call : request.calls) {
    call.agent_name = agent_name;
    if (!first_file.starts_with('/')) continue;
    call.conversation_start = [file = std::string(first_file)] { return machine::disk::birth_time(file); };
  }
}

std::string json_reply(std::initializer_list<std::pair<std::string_view, std::string_view>> fields) {
  json::Writer out;
  out.begin_object();
  for (const auto& [name, text] : fields) out.field(name, text);
  return out.end_object().take_line();
}

std::string plain_reply(const HookRequest& /*request*/, Answer answer, std::string_view reason) {
  return answer == Answer::nothing ? "" : json_reply({{"decision", name_of(answer)}, {"reason", reason}});
}

std::string wrapped_reply(const HookRequest& request, Answer answer, std::string_view reason) {
  if (answer == Answer::nothing) return "";
  json::Writer out;
  out.begin_object().key("hookSpecificOutput").begin_object();
  if (request.event == Event::before_prompt) {
    out.field("hookEventName", "PermissionRequest").key("decision").begin_object();
    out.field("behavior", name_of(answer)).field("message", reason).end_object();
  } else {
    out.field("hookEventName", "PreToolUse");
    out.field("permissionDecision", name_of(answer)).field("permissionDecisionReason", reason);
  }
  return out.end_object().end_object().take_line();
}

}  // namespace ambit::hosts
