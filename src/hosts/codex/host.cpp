#include "hosts/host.hpp"

#include "hosts/codex/rules.hpp"
#include "hosts/codex/setup.hpp"
#include "hosts/hook/payload.hpp"
#include "hosts/transcript/format.hpp"
#include "machine/disk.hpp"
#include "machine/environment.hpp"

namespace ambit::hosts::codex {
namespace {

constexpr Tool kTools[] = {
    {"Bash", Use::shell, "command"},
    {"apply_patch", Use::patch, "command"},
    {"view_image", Use::read, "", "path"},
    {"web_search", Use::web_search, "query"},
    {"spawn_agent", Use::agent, "agent_type"},
    {"update_plan request_user_input list_agent_models close_agent resume_agent send_input wait_agent "
     "create_goal get_goal update_goal tool_search",
     Use::no_effect},
};

/// Whether a running session sent the payload. Its transcript exists, unless it is a session without one.
bool is_live(const json::Value& payload) {
  const json::Value& transcript = json::member(payload, "transcript_path");
  if (transcript.IsNull()) return json::member(payload, "turn_id").IsString();
  return machine::disk::type(std::string(json::text(transcript))) == machine::FileType::file;
}

/// The payload's `cwd` is the model's to choose, so it must not decide what the workspace is. A session
/// starts its hooks in its own folder.
std::string session_folder(const json::Value& payload, const std::string& cwd) {
  if (const std::string_view named = json::text(payload, "workspace_cwd"); !named.empty())
    return folder_or_own(named);
  const std::string own = machine::working_directory();
  return own != cwd && is_live(payload) ? own : "";
}

void read(const json::Value& payload, HookRequest& request) {
  read_event_and_mode(payload, request);
  if (request.event == Event::other) return;
  read_usual_fields(kTools, payload, request);
  request.calls[0].project = session_folder(payload, request.calls[0].cwd);
  if (!request.calls[0].agent_name.empty()) request.transcript.clear();
}

}  // namespace

constexpr Host kHost{
    .name = "codex",
    .title = "Codex",
    // It runs the command on an ask. Only an approval skips a prompt, and that can lift the sandbox.
    .abilities = {},
    .tools = kTools,
    .allows = [](const effects::Call& call, const Places& places) { return kRules.allows(call, places); },
    .shell_variable = "CODEX_THREAD_ID",
    .reads_by_shell = true,
    .protocol = {read, wrapped_reply},
    .installer = {kUser, "codex", edits, inspect, kUsualTrial},
    .transcripts = &kTranscriptFormat,
};

}  // namespace ambit::hosts::codex
