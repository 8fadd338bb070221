#include "hosts/host.hpp"

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/hook/payload.hpp"
#include "hosts/opencode/rules.hpp"
#include "hosts/transcript/format.hpp"
#include "settings/file_change.hpp"

namespace ambit::hosts::opencode {
namespace {

constexpr Tool kTools[] = {
    {"bash", Use::shell, "command", "workdir"},
    {"read", Use::read, "", "filePath"},
    {"edit multiedit", Use::write, "", "filePath"},
    {"write", Use::write, "", "filePath", "", "Write"},
    {"apply_patch patch", Use::patch, "patchText"},
    {"glob list", Use::list, "pattern", "path"},
    {"grep", Use::search, "pattern", "path", "include"},
    {"webfetch", Use::fetch, "url"},
    {"websearch codesearch", Use::web_search, "query"},
    {"task", Use::agent, "subagent_type"},
    {"skill todowrite todoread question plan_enter plan_exit invalid", Use::no_effect},
};

constexpr std::string_view kPluginSource =
#include "opencode_plugin.inc"
    ;
constexpr std::string_view kProgramLine = "const PROGRAM = ";

/// An MCP tool is named `server_tool`, and either part may have underscores of its own.
std::string_view server_of(std::string_view tool, const json::Value& servers) {
  std::string_view found;
  for (rapidjson::SizeType i = 0; servers.IsArray() && i < servers.Size(); ++i) {
    const std::string_view server = json::text(servers[i]);
    if (server.size() > found.size() && tool.starts_with(concat(server, "_"))) found = server;
  }
  return found;
}

/// The payload is the plugin's: the handler's two arguments, and what it knows of the session.
void read(const json::Value& payload, HookRequest& request) {
  const json::Value& input = json::member(payload, "input");
  const std::string_view tool = json::text(input, "tool");
  const std::string cwd = folder_or_own(json::text(payload, "directory"));
  request.session = json::text(input, "sessionID");
  request.arguments = &json::member(json::member(payload, "output"), "args");
  request.calls = calls_of(kTools, tool, *request.arguments, cwd);

  effects::Call& call = request.calls[0];
  const std::string_view server = server_of(tool, json::member(payload, "servers"));
  if (call.kind == effects::Call::Kind::other && !server.empty())
    call = mcp_call(server, tool.substr(server.size() + 1), cwd);
  call.agent_name = json::text(payload, "agent");
  if (const json::Value& started = json::member(payload, "started"); started.IsUint64()) {
    call.conversation_start = [nanoseconds = static_cast<int64_t>(started.GetUint64() * 1'000'000)] {
      return nanoseconds;
    };
  }
}

/// OpenCode runs whatever no rule names, so a rule for one command must not speak for its neighbours.
bool allows(const effects::Call& call, const Places& places) {
  const RuleSet rules = kRules.in_force(places);
  if (!kRules.allows(rules, call, places)) return false;
  if (call.kind != effects::Call::Kind::shell) return true;
  const ShellLine line = cut_line(call.text);
  return std::all_of(line.commands.begin(), line.commands.end(), [&](const LineCommand& command) {
    return command.words.empty() || command.words[0].text == "cd" ||
           kRules.judge_command(rules, command.typed).rule != nullptr;
  });
}

std::string plugin_for(std::string_view program) {
  return replace_all(replace_all(kPluginSource, "$SECONDS", std::to_string(kHookSeconds)), "$PROGRAM",
                     json::quote(program));
}

/// The program that a copy of our plugin runs. Empty for any other text.
std::string program_in(std::string_view text) {
  const size_t line = text.find(kProgramLine);
  if (line == text.npos || !contains(text, R"(["hook", "opencode"])")) return "";
  json::Document name;
  name.Parse<rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseIterativeFlag>(
      std::string(text.substr(line + kProgramLine.size())).c_str());
  return std::string(json::text(name));
}

std::vector<Edit> edits(const Setup& setup) {
  const std::string path = setup.places[kPlugin];
  const auto add = [path, program = setup.program](const std::string& text) {
    if (!text.empty() && program_in(text).empty())
      throw Error(concat(path, " is some other plugin; rename it"));
    return plugin_for(program);
  };
  const auto remove = [](const std::string& text, const std::string& /*original*/) {
    return program_in(text).empty() ? text : "";
  };
  return {{path, add, remove}};
}

Inspection inspect(const Setup& setup) {
  const std::string path = setup.places[kPlugin];
  const std::string text = settings::FileChange::of(path).text();
  const std::string program = program_in(text);
  Inspection inspection{program, {program, "hook", "opencode"}};
  if (!program.empty() && replace_all(text, "\r\n", "\n") != plugin_for(program)) {
    inspection.findings.push_back(
        {concat(path, " was edited or is out of date, and OpenCode skips a plugin that does not load"),
         run_init("opencode")});
  }
  return inspection;
}

}  // namespace

constexpr Host kHost{
    .name = "opencode",
    .title = "OpenCode",
    // A plugin cannot raise a prompt. It can answer one, which leaves the user's deny rules in force.
    .abilities = {.allow = true},
    .tools = kTools,
    .allows = allows,
    .shell_variable = "OPENCODE_PID",
    .protocol = {read, plain_reply},
    .installer = {kUser, "opencode", edits, inspect,
                  R"({"input":{"tool":"bash","sessionID":$SESSION},"output":{"args":{"command":$COMMAND}},
                      "directory":$CWD})"},
    .transcripts = &kTranscriptFormat,
};

}  // namespace ambit::hosts::opencode
