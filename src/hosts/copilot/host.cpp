#include "hosts/host.hpp"

#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/copilot/calls.hpp"
#include "hosts/copilot/rules.hpp"
#include "hosts/hook/payload.hpp"
#include "hosts/setup/hook_list.hpp"
#include "hosts/transcript/format.hpp"

namespace ambit::hosts::copilot {
namespace {

/// The capitalised names are those that it sends to a hook written for Claude Code.
constexpr Tool kTools[] = {
    {"bash Bash", Use::shell, "command"},
    {"view Read", Use::read, "", "path"},
    {"edit Edit", Use::write, "", "path"},
    {"create Write", Use::write, "", "path", "", "Write"},
    {"apply_patch", Use::patch, "input patch"},
    {"glob Glob", Use::list, "pattern", "paths path"},
    {"grep rg Grep", Use::search, "pattern", "paths path", "glob"},
    {"web_fetch WebFetch", Use::fetch, "url"},
    {"web_search WebSearch", Use::web_search, "query"},
    {"task Agent", Use::agent, "agent_type"},
    {"read_bash stop_bash list_bash read_agent list_agents write_agent skill sql session_store_sql ask_user "
     "AskUserQuestion update_todo TodoWrite report_intent task_complete exit_plan_mode "
     "fetch_copilot_cli_documentation",
     Use::no_effect},
};

constexpr HookList kHookList{
    .host = "copilot",
    .file = kHooks,
    .event = "preToolUse",
    .handler = R"({"type":"command","exec":$PROGRAM,"args":["hook","copilot"],"timeoutSec":$SECONDS})",
    .has_version = true,
};

/// An MCP tool is named `server-tool`, and either part may have dashes of its own.
std::vector<effects::Call> mcp_readings(std::string_view tool, const std::string& cwd) {
  constexpr size_t kLongestName = 256;
  if (tool.size() > kLongestName) throw Error("the tool's name is longer than 256 bytes");
  std::vector<effects::Call> calls;
  for (size_t dash = tool.find('-'); dash != tool.npos; dash = tool.find('-', dash + 1))
    calls.push_back(mcp_call(tool.substr(0, dash), tool.substr(dash + 1), cwd));
  return calls;
}

void read(const json::Value& payload, HookRequest& request) {
  const bool claude = request.claude_dialect = json::member(payload, "hook_event_name").IsString();
  const bool prompting = json::text(payload, "hookName") == "permissionRequest";
  if (claude) read_event_and_mode(payload, request);
  if (prompting) request.event = Event::before_prompt;
  if (request.event == Event::other) return;

  request.session = json::text(payload, claude ? "session_id" : "sessionId");
  request.arguments = &json::member(payload, claude ? "tool_input" : prompting ? "toolInput" : "toolArgs");
  request.calls = calls_in(json::text(payload, claude ? "tool_name" : "toolName"), *request.arguments,
                           folder_or_own(json::text(payload, "cwd")));
  const std::string_view session = json::member(payload, "parentAgentId").IsNull()
                                       ? request.session
                                       : json::text(payload, "parentAgentId");
  const std::string sessions = Places::of_this_process("")[kTranscripts];
  set_conversation(request, json::text(payload, claude ? "agent_type" : "agentType"),
                   session.empty() ? "" : concat(sessions, "/", path::name(session)));
  request.transcript = path::join(request.transcript, "events.jsonl");
}

std::string reply(const HookRequest& request, Answer answer, std::string_view reason) {
  if (request.claude_dialect || answer == Answer::nothing) return wrapped_reply(request, answer, reason);
  if (request.event == Event::before_prompt)
    return json_reply({{"behavior", name_of(answer)}, {"message", reason}});
  return json_reply({{"permissionDecision", name_of(answer)}, {"permissionDecisionReason", reason}});
}

std::vector<Edit> edits(const Setup& setup) {
  return {kHookList.edit(setup)};
}

Inspection inspect(const Setup& setup) {
  Inspection inspection = kHookList.inspect(kHookList.read(setup), setup);
  for (const Location& file : {kHooks, kUserSettings, kProjectSettings, kLocalSettings,
                               claude::kProjectSettings, claude::kLocalSettings}) {
    const settings::JsonDocument document = read_leniently(setup.places[file]);
    if (const settings::Node& off = document.root["disableAllHooks"]; off.is_true())
      inspection.findings.push_back(switched_off(document, off));
  }
  return inspection;
}

}  // namespace

std::vector<effects::Call> calls_in(std::string_view tool, const json::Value& arguments,
                                    const std::string& cwd) {
  if (contains(tool, '-')) return mcp_readings(tool, cwd);
  const std::string_view text = trim(json::text(arguments));
  if (text.starts_with('{')) return calls_of(kTools, tool, json::parse(text, "toolArgs"), cwd);
  if (text.starts_with("*** "))
    return calls_of(kTools, "apply_patch", json::parse(json_reply({{"input", text}}), "the patch"), cwd);
  return calls_of(kTools, tool, arguments, cwd);
}

constexpr Host kHost{
    .name = "copilot",
    .title = "Copilot CLI",
    // Its allow overrides --deny-tool.
    .abilities = {.ask = true},
    .tools = kTools,
    .allows = is_approved,
    .notes = "session-state/*/plan.md/ session-state/*/files/*",
    .protocol = {read, reply},
    .installer = {kUser, "copilot", edits, inspect,
                  R"({"sessionId":$SESSION,"cwd":$CWD,"toolName":"bash","toolArgs":{"command":$COMMAND}})"},
    .transcripts = &kTranscriptFormat,
};

}  // namespace ambit::hosts::copilot
