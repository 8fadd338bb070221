#include "hosts/host.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/cursor/rules.hpp"
#include "hosts/hook/payload.hpp"
#include "hosts/setup/hook_list.hpp"

namespace ambit::hosts::cursor {
namespace {

/// The names in lower case are events, whose payload is itself the arguments.
constexpr Tool kTools[] = {
    {"Shell beforeShellExecution", Use::shell, "command", "working_directory"},
    {"Read beforeReadFile", Use::read, "", "file_path path"},
    {"Write", Use::write, "", "file_path path", "", "Write"},
    {"Delete", Use::remove, "", "file_path path"},
    {"Grep", Use::search, "pattern", "file_path path", "glob"},
    {"Task subagentStart", Use::agent, "subagent_type"},
};

constexpr HookList kHooks{
    .host = "cursor",
    .file = kUserHooks,
    .event = "preToolUse",
    .handler = R"({"command":$LINE,"timeout":$SECONDS,"failClosed":true})",
    .has_version = true,
};

void read(const json::Value& payload, HookRequest& request) {
  const json::Value& roots = json::member(payload, "workspace_roots");
  const std::string_view root = roots.IsArray() && !roots.Empty() ? json::text(roots[0]) : "";
  const std::string cwd =
      folder_or_own(json::text(payload, "cwd").empty() ? root : json::text(payload, "cwd"));
  const std::string_view event = json::text(payload, "hook_event_name");
  const std::string_view tool = json::text(payload, "tool_name");

  request.session = json::text(payload, "conversation_id");
  request.arguments = &json::member(payload, "tool_input");
  if (is_one_of(event, {"preToolUse", "PreToolUse", ""})) {
    request.calls = calls_of(kTools, tool, *request.arguments, cwd);
  } else if (event == "beforeMCPExecution") {
    request.calls = {mcp_call(json::text(payload, "mcp_server_name"), tool, cwd)};
  } else if (is_one_of(event, {"beforeShellExecution", "beforeReadFile", "subagentStart"})) {
    request.calls = calls_of(kTools, event, payload, cwd);
  } else {
    request.event = Event::other;
    return;
  }

  // Of several roots, the one that the call runs in is its project.
  effects::Call& call = request.calls[0];
  call.project = root.empty() ? call.project : folder_or_own(root);
  for (rapidjson::SizeType i = 1; !root.empty() && i < roots.Size(); ++i) {
    if (path::is_within(call.cwd, json::text(roots[i]))) call.project = folder_or_own(json::text(roots[i]));
  }
  set_conversation(request, "", json::text(payload, "transcript_path"));
}

std::string reply(const HookRequest& /*request*/, Answer answer, std::string_view reason) {
  // A hook that fails closed blocks the call by printing nothing.
  if (answer == Answer::nothing) return json_reply({});
  return json_reply({{"permission", name_of(answer)}, {"user_message", reason}, {"agent_message", reason}});
}

/// A payload does not say whether the editor or the command-line client sent it.
bool allows(const effects::Call& call, const Places& places) {
  return kRules.allows(call, places) || kCliRules.allows(call, places);
}

std::vector<Edit> edits(const Setup& setup) {
  return {kHooks.edit(setup)};
}

Inspection inspect(const Setup& setup) {
  const settings::JsonDocument document = kHooks.read(setup);
  for (const settings::Node& event : document.root["hooks"].children) {
    for (const settings::Node& hook : event.children) {
      if (!hook["command"].is_string() && !hook["prompt"].is_string())
        document.fail(hook.span, "this hook has no command");
    }
  }
  return kHooks.inspect(document, setup);
}

}  // namespace

constexpr Host kHost{
    .name = "cursor",
    .title = "Cursor",
    // It does not enforce an ask, and an allow skips no prompt.
    .abilities = {},
    .tools = kTools,
    .allows = allows,
    .shell_variable = "CURSOR_AGENT",
    .protocol = {read, reply},
    .installer = {kUser, "cursor cursor-agent", edits, inspect,
                  R"({"conversation_id":$SESSION,"workspace_roots":[$CWD],"hook_event_name":"preToolUse",
                      "tool_name":"Shell","tool_input":{"command":$COMMAND}})"},
};

}  // namespace ambit::hosts::cursor
