#include "hosts/host.hpp"

#include "base/path.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "hosts/gemini/rules.hpp"
#include "hosts/hook/payload.hpp"
#include "hosts/setup/hook_list.hpp"
#include "hosts/transcript/format.hpp"

namespace ambit::hosts::gemini {
namespace {

constexpr Tool kTools[] = {
    {"run_shell_command", Use::shell, "command", "dir_path directory"},
    {"read_file", Use::read, "", "file_path absolute_path"},
    {"replace", Use::write, "", "file_path"},
    {"write_file", Use::write, "", "file_path", "", "Write"},
    {"glob list_directory", Use::list, "pattern", "dir_path path"},
    {"grep_search search_file_content", Use::search, "pattern", "dir_path path", "include_pattern include"},
    {"web_fetch", Use::fetch_each, "url prompt"},
    {"google_web_search", Use::web_search, "query"},
    {"invoke_agent", Use::agent, "agent_name"},
    {"update_topic write_todos ask_user enter_plan_mode exit_plan_mode activate_skill complete_task "
     "list_background_processes read_background_output get_internal_docs tracker_create_task "
     "tracker_update_task tracker_get_task tracker_list_tasks tracker_add_dependency tracker_visualize",
     Use::no_effect},
};

constexpr HookList kHooks{
    .host = "gemini",
    .file = kUserSettings,
    .event = "BeforeTool",
    .matcher = ".*",
    // The time limit is in milliseconds.
    .handler = R"({"name":"ambit","type":"command","command":$STRICT_LINE,"timeout":$SECONDS000})",
    .allows_comments = true,
    .rejects_byte_order_mark = true,
};

void read(const json::Value& payload, HookRequest& request) {
  if (!is_one_of(json::text(payload, "hook_event_name"), {"BeforeTool", ""})) {
    request.event = Event::other;
    return;
  }
  read_usual_fields(kTools, payload, request);
  // A subagent's lies one folder deeper.
  if (path::name(path::parent(request.transcript)) != "chats") request.transcript.clear();
  if (const json::Value& mcp = json::member(payload, "mcp_context"); mcp.IsObject()) {
    request.calls = {
        mcp_call(json::text(mcp, "server_name"), json::text(mcp, "tool_name"), request.calls[0].cwd)};
  }
}

std::vector<Edit> edits(const Setup& setup) {
  return {kHooks.edit(setup)};
}

/// Gemini CLI runs no hook, not even the user's, in a folder that it was told not to trust.
void find_distrust(const Places& places, std::vector<Finding>& findings) {
  if (read_leniently(places[kUserSettings]).root["security"]["folderTrust"]["enabled"].is_false()) return;
  const settings::JsonDocument document = read_leniently(places[kTrustedFolders]);
  const settings::Node* longest = nullptr;
  for (const settings::Node& entry : document.root.children) {
    const std::string folder(entry.text == "TRUST_PARENT" ? path::parent(entry.key) : entry.key);
    if (path::is_within(places.project, real_path(folder)) &&
        (!longest || entry.key.size() > longest->key.size()))
      longest = &entry;
  }
  if (longest == nullptr || longest->text != "DO_NOT_TRUST") return;
  findings.push_back(
      {concat(document.file, ": ", longest->key, " is not trusted, so Gemini CLI runs no hook there"),
       "Trust the folder with /permissions in Gemini CLI, or use another agent in it."});
}

Inspection inspect(const Setup& setup) {
  Inspection inspection = kHooks.inspect(kHooks.read(setup), setup);
  bool enabled_above = false;
  for (const Location& file : {kManagedSettings, kProjectSettings, kUserSettings}) {
    const settings::JsonDocument document = read_leniently(setup.places[file]);
    const settings::Node& config = document.root["hooksConfig"];
    if (config["enabled"].is_false() && !enabled_above)
      inspection.findings.push_back(switched_off(document, config["enabled"]));
    enabled_above = enabled_above || config["enabled"];
    for (const settings::Node& name : config["disabled"].children) {
      if (name.text == "ambit") inspection.findings.push_back(switched_off(document, config["disabled"]));
    }
  }
  find_distrust(setup.places, inspection.findings);
  return inspection;
}

}  // namespace

constexpr Host kHost{
    .name = "gemini",
    .title = "Gemini CLI",
    // Its ask overrides the user's own deny rules, and its allow does nothing.
    .abilities = {},
    .tools = kTools,
    .allows = [](const effects::Call& call, const Places& places) { return kRules.allows(call, places); },
    .notes = "tmp/*/plans/* tmp/*/memory/*",
    .shell_variable = "GEMINI_CLI",
    .protocol = {read, plain_reply},
    .installer = {kUser, "gemini", edits, inspect,
                  R"({"session_id":$SESSION,"cwd":$CWD,"hook_event_name":"BeforeTool",
                      "tool_name":"run_shell_command","tool_input":{"command":$COMMAND}})"},
    .transcripts = &kTranscriptFormat,
};

}  // namespace ambit::hosts::gemini
