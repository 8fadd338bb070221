"""Speaks each host's side of the hook protocol."""
import json

HOSTS = ["claude", "codex", "gemini", "opencode", "copilot", "cursor"]

# These are only judged, never run.
ALLOWED = "ls src"
UNKNOWN = "frobnicate --all"
BEYOND = "git push origin feature"
HAZARD = "cat .env"
DENIED = "git push --force origin main"

SHELL_TOOL = {"claude": "Bash", "codex": "Bash", "gemini": "run_shell_command", "opencode": "bash",
              "copilot": "bash", "cursor": "Shell"}


def payload(host, folder, call, **more):
    """`call` is a shell command, or a tool's name and its arguments."""
    tool, arguments = (SHELL_TOOL[host], {"command": call}) if isinstance(call, str) else call
    cwd = str(folder)
    usual = {"session_id": "s", "cwd": cwd, "tool_name": tool, "tool_input": arguments}
    claude = usual | {"hook_event_name": "PreToolUse", "permission_mode": "default"}
    return json.dumps({
        "claude": claude,
        "codex": claude,
        "gemini": usual | {"hook_event_name": "BeforeTool"},
        "opencode": {"input": {"tool": tool}, "output": {"args": arguments}, "directory": cwd},
        "copilot": {"sessionId": "s", "cwd": cwd, "toolName": tool, "toolArgs": arguments},
        "cursor": {"hook_event_name": "preToolUse", "cursor_version": "3", "workspace_roots": [cwd],
                   "tool_name": tool, "tool_input": arguments},
    }[host] | more)


def read_reply(host, output):
    """The answer and its reason, from the fields that this host looks at."""
    if output == ("{}\n" if host == "cursor" else ""):
        return "nothing", ""
    reply = json.loads(output)
    if host in ("claude", "codex"):
        reply = reply["hookSpecificOutput"]
        assert reply["hookEventName"] == "PreToolUse"
    if host in ("gemini", "opencode"):
        return reply["decision"], reply["reason"]
    if host == "cursor":
        assert reply["user_message"] == reply["agent_message"]
        return reply["permission"], reply["user_message"]
    return reply["permissionDecision"], reply["permissionDecisionReason"]


def hook(scratch, host, call, env=None, **more):
    run = scratch.ambit("hook", host, stdin=payload(host, scratch.project, call, **more), env=env)
    assert (run.returncode, run.stderr) == (0, "")
    return read_reply(host, run.stdout)


def answer(scratch, host, call, **more):
    """As `hook`, without the reason. A refusal that `ambit approve` can clear is a "code"."""
    said, reason = hook(scratch, host, call, **more)
    return "code" if said == "deny" and "run `ambit approve " in reason else said
