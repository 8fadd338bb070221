#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "hosts/hook/request.hpp"
#include "hosts/hook/tools.hpp"

// What the hosts' protocols have in common. Most follow Claude Code's.

namespace ambit::hosts {

/// The folder that a payload names, or else the one that the host started the hook in.
std::string folder_or_own(std::string_view folder);

/// Reads `session_id`, `cwd`, `tool_name`, `tool_input`, `agent_type` and `transcript_path`.
void read_usual_fields(std::span<const Tool> tools, const json::Value& payload, HookRequest& request);
/// Reads `hook_event_name` and `permission_mode`, with the values that Claude Code gives them.
void read_event_and_mode(const json::Value& payload, HookRequest& request);

/// `Installer::trial` for the hosts that use both.
inline constexpr std::string_view kUsualTrial =
    R"({"session_id":$SESSION,"cwd":$CWD,"permission_mode":"default","hook_event_name":"PreToolUse",
        "tool_name":"Bash","tool_input":{"command":$COMMAND}})";

/// Says who makes the calls, and which file came into being when the conversation began.
void set_conversation(HookRequest& request, std::string_view agent_name, std::string_view first_file);

std::string json_reply(std::initializer_list<std::pair<std::string_view, std::string_view>> fields);
/// `{"decision", "reason"}`
std::string plain_reply(const HookRequest& request, Answer answer, std::string_view reason);
/// `{"hookSpecificOutput": …}`
std::string wrapped_reply(const HookRequest& request, Answer answer, std::string_view reason);

}  // namespace ambit::hosts
