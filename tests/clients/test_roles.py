"""Real agents load what `ambit role` writes, and the hook holds where a tool list does not."""
import json
import re

import pytest

from clients import CLAUDE, CODEX, COPILOT, GEMINI, OPENCODE
from test_guard import UNRESTRAINED, guard

MARK = "You work in the "
TASK = {"description": "A task", "prompt": "Do it"}
MCP_SERVER = """
import json, sys
for request in map(json.loads, sys.stdin):
    tools = [{"name": "get", "description": "Gets", "inputSchema": {"type": "object"}}]
    hello = {"protocolVersion": "2024-11-05", "capabilities": {"tools": {}},
             "serverInfo": {"name": "a", "version": "1"}}
    if "id" in request:
        result = {"initialize": hello, "tools/list": {"tools": tools}}.get(request["method"], {})
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
"""


def write_role(scratch, client, role):
    guard(scratch, client)
    run = scratch.ambit("role", "write", role, "--host", client.name)
    assert run.returncode == 0, run


def delegate(scratch, client, role, calls):
    """The main agent hands over to the role's agent, which makes the calls."""
    agent = f"{role}-agent"
    start = {CLAUDE: ("Agent", TASK | {"subagent_type": agent, "run_in_background": False}),
             OPENCODE: ("task", TASK | {"subagent_type": agent}),
             COPILOT: ("task", TASK | {"agent_type": agent, "name": "helper", "mode": "sync"}),
             GEMINI: ("invoke_agent", {"agent_name": agent, "prompt": "Do it"}),
             CODEX: ("multi_agent_v1.spawn_agent", {"agent_type": agent, "message": "Do it"})}[client]
    # Codex does not wait for a subagent by itself.
    wait = ["for _ in $(seq 250); do grep -qrs 'task_complet[e]' ~/.codex/sessions && break; sleep .1; done"]
    flags = ["--permission-mode", "bypassPermissions"] if client is CLAUDE else UNRESTRAINED[client]
    return client.run(scratch, [start, *(wait if client is CODEX else [])], *flags, subagent_mark=MARK,
                      subagent_calls=calls)


def offered(run, mark=MARK):
    request = next(sent for sent in run.requests if sent.get("tools") and mark in json.dumps(sent))
    tools = [tool for group in request["tools"] for tool in group.get("functionDeclarations", [group])]
    return {tool.get("function", tool).get("name") or tool["type"] for tool in tools}


def add_mcp_servers(scratch):
    server = {"command": "/usr/bin/python3", "args": [str(scratch.write("server.py", MCP_SERVER))]}
    scratch.write(".claude.json", json.dumps({"mcpServers": {"tracker": server, "mail": server}}))


def write_call(client, file):
    return {CLAUDE: ("Write", {"file_path": str(file), "content": "text"}),
            OPENCODE: ("write", {"filePath": str(file), "content": "text"}),
            COPILOT: ("create", {"path": str(file), "file_text": "text"})}[client]


def test_claude_codes_review_subagent_is_refused_a_write_by_the_hook(scratch):
    write_role(scratch, CLAUDE, "review")
    # Without its tool list, only the hook stands in the way.
    agent = scratch.home / ".claude/agents/review-agent.md"
    agent.write_text(re.sub(r"tools: .*\n", "", agent.read_text()))
    notes = scratch.write("project/notes.txt", "readable")
    calls = [write_call(CLAUDE, scratch.project / "written"), ("Read", {"file_path": str(notes)})]
    run = delegate(scratch, CLAUDE, "review", calls)
    assert "Write" in offered(run) and not (scratch.project / "written").exists(), run
    assert "which the review role does not have" in run.results[1] and "readable" in run.results[2]


@pytest.mark.parametrize("client, tools", [
    (CLAUDE, {"Read", "Glob", "Grep"}),
    (OPENCODE, {"read", "glob", "grep", "skill"}),
    (COPILOT, {"view", "glob", "grep"}),
    (GEMINI, {"read_file", "glob", "list_directory", "grep_search", "complete_task"})],
    ids=lambda value: getattr(value, "name", ""))
def test_a_review_subagent_is_offered_only_tools_that_read(scratch, client, tools):
    write_role(scratch, client, "review")
    add_mcp_servers(scratch)
    assert offered(delegate(scratch, client, "review", [])) == tools


@pytest.mark.parametrize("client", [CLAUDE, OPENCODE, COPILOT], ids=lambda client: client.name)
def test_a_docs_subagent_writes_only_documentation(scratch, client):
    write_role(scratch, client, "docs")
    files = [scratch.project / "main.c", scratch.project / "README.md"]
    run = delegate(scratch, client, "docs", [write_call(client, file) for file in files])
    assert [file.exists() for file in files] == [False, True], run
    assert "which the docs role may not write" in run.results[1]


def test_codexs_review_subagent_reads_through_its_shell_and_cannot_write(scratch):
    write_role(scratch, CODEX, "review")
    scratch.write("project/notes.txt", "readable")
    run = delegate(scratch, CODEX, "review", [CODEX.shell("cat notes.txt"), CODEX.shell("touch written")])
    assert "readable" in run.results[2] and "review role" in run.results[3], run
    assert not (scratch.project / "written").exists()
    # It runs on the server, unseen by the hook, and `ambit role show` says so.
    assert "web_search" in offered(run)
    assert "web_search" not in offered(CODEX.run(scratch, [], "-c", 'web_search="disabled"'), "")


def test_claude_code_gives_a_subagent_only_the_named_mcp_server(scratch):
    scratch.write(".config/ambit/policy.yaml", "roles: {triage: {tools: [Read], mcp: [tracker]}}")
    write_role(scratch, CLAUDE, "triage")
    add_mcp_servers(scratch)
    assert offered(delegate(scratch, CLAUDE, "triage", [])) == {"Read", "mcp__tracker__get"}


def test_the_flags_leave_claude_code_only_the_roles_tools(scratch):
    add_mcp_servers(scratch)
    assert "mcp__mail__get" in offered(CLAUDE.run(scratch, [], "--tools", "Read"), "")
    flags = scratch.ambit("role", "flags", "research").stdout.split()
    assert offered(CLAUDE.run(scratch, [], *flags), "") == {"Read", "Glob", "Grep", "WebFetch", "WebSearch"}


def test_ambit_role_binds_the_main_agent(scratch):
    guard(scratch, CLAUDE)
    run = CLAUDE.run(scratch, ["touch written"], *UNRESTRAINED[CLAUDE], env={"AMBIT_ROLE": "review"})
    assert "review role" in run.results[0] and not (scratch.project / "written").exists()
