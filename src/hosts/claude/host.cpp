#include "hosts/host.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/claude/rules.hpp"
#include "hosts/claude/setup.hpp"
#include "hosts/hook/payload.hpp"
#include "hosts/transcript/format.hpp"

namespace ambit::hosts::claude {
namespace {

constexpr Tool kTools[] = {
    {"Bash", Use::shell, "command"},
    {"Read", Use::read, "", "file_path"},
    {"Edit MultiEdit", Use::write, "", "file_path"},
    {"Write", Use::write, "", "file_path", "", "Write"},
    {"NotebookEdit", Use::write, "", "notebook_path", "", "NotebookEdit"},
    {"Glob LS", Use::list, "pattern", "path"},
    {"Grep", Use::search, "pattern", "path", "glob"},
    {"Monitor", Use::shell, "command", "", "", "Monitor"},
    {"WebFetch", Use::fetch, "url"},
    {"WebSearch", Use::web_search, "query"},
    {"Agent Task", Use::agent, "subagent_type"},
    {"Skill", Use::no_effect, "skill"},
    {"TodoWrite TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop BashOutput KillShell CronList "
     "AskUserQuestion EnterPlanMode ExitPlanMode ToolSearch ListAgents SendMessage ReportFindings "
     "StructuredOutput",
     Use::no_effect},
};

/// Transcripts lie in a folder named after the one where the agent was started.
bool transcript_confirms(std::string_view transcript, std::string_view start) {
  const std::string_view slug = path::name(path::parent(transcript));
  return std::equal(start.begin(), start.end(), slug.begin(), slug.end(),
                    [](char c, char in_slug) { return in_slug == (is_letter(c) || is_digit(c) ? c : '-'); });
}

/// A repository can set a hook's variables. So unless the payload bears CLAUDE_PROJECT_DIR out, the call is
/// judged with it and without it.
void add_project(const json::Value& payload, HookRequest& request) {
  const char* variable = std::getenv("CLAUDE_PROJECT_DIR");
  if (variable == nullptr || variable[0] != '/' || request.calls[0].cwd == variable) return;
  const std::string start = path::normalise(variable);
  const std::string_view transcript = json::text(payload, "transcript_path");
  if (!transcript.starts_with('/') || !transcript_confirms(transcript, start))
    request.calls.push_back(request.calls[0]);
  request.calls.back().project = start;
}

void read(const json::Value& payload, HookRequest& request) {
  read_event_and_mode(payload, request);
  if (request.event == Event::other) return;
  const json::Value& input = json::member(payload, "tool_input");
  const bool watches_socket =
      json::text(payload, "tool_name") == "Monitor" && json::member(input, "command").IsNull();
  read_usual_fields(watches_socket ? std::span<const Tool>() : kTools, payload, request);
  if (json::member(input, "dangerouslyDisableSandbox").IsTrue()) request.keep_prompt = true;
  add_project(payload, request);
}

/// Cursor and Copilot run the hooks in Claude Code's settings too, and an allow means more to them.
const Host& sender(const json::Value& payload) {
  const auto has = [&](std::string_view key) { return !json::member(payload, key).IsNull(); };
  if (has("cursor_version") || has("workspace_roots")) return cursor::kHost;
  return has("timestamp") && !has("permission_mode") ? copilot::kHost : kHost;
}

}  // namespace

constexpr Host kHost{
    .name = "claude",
    .title = "Claude Code",
    .abilities = {.ask = true, .allow = true},
    .tools = kTools,
    .allows = [](const effects::Call& call, const Places& places) { return kRules.allows(call, places); },
    .notes = "plans/* projects/*/memory/* agent-memory/*",
    .protocol = {read, wrapped_reply, sender},
    .installer = {kUser, "claude", edits, inspect, kUsualTrial},
    .transcripts = &kTranscriptFormat,
};

}  // namespace ambit::hosts::claude
