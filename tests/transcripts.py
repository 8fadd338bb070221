"""Writes transcripts as each agent does, for tests and benchmarks of `ambit replay`.

A call is a shell command, or a `Call`. tests/clients/test_replay.py holds the readers to the real thing.
"""
import dataclasses
import json
import pathlib
import sqlite3
import uuid
from collections.abc import Iterable, Iterator
from typing import Any

Row = dict[str, Any]
TIME = "2027-01-02T10:00:00.000Z"
MILLISECONDS = 1798884000000


@dataclasses.dataclass
class Call:
    command: str = ""
    tool: str = ""
    """With `arguments`, in place of a command."""
    arguments: Row = dataclasses.field(default_factory=dict)
    refused: bool = False
    output: str = "done"
    time: str = TIME
    id: str = dataclasses.field(default_factory=lambda: f"call_{uuid.uuid4().hex}")


Calls = Iterable[Call | str]


def _each(calls: Calls) -> Iterator[Call]:
    return (Call(call) if isinstance(call, str) else call for call in calls)


def lines(rows: Iterable[Row]) -> str:
    return "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)


def claude(calls: Calls, cwd: pathlib.Path, session: str = "session") -> Iterator[Row]:
    for call in _each(calls):
        common = {"cwd": str(cwd), "sessionId": session, "timestamp": call.time}
        name, arguments = call.tool or "Bash", call.arguments or {"command": call.command}
        use = {"type": "tool_use", "id": call.id, "name": name, "input": arguments}
        result = {
            "type": "tool_result",
            "tool_use_id": call.id,
            "is_error": call.refused,
            "content": call.output,
        }
        yield {"type": "call-started", "toolUseId": call.id, "name": name, "input": arguments} | common
        yield {"message": {"role": "assistant", "content": [use]}, "type": "assistant"} | common
        yield {
            "type": "user",
            "message": {"role": "user", "content": [result]},
            "permissionDecision": {"decision": "reject" if call.refused else "accept"},
        } | common


def codex(calls: Calls, cwd: pathlib.Path, session: str = "session") -> Iterator[Row]:
    yield {"timestamp": TIME, "type": "session_meta", "payload": {"id": session, "cwd": str(cwd)}}
    for call in _each(calls):
        output = "exec command rejected by user" if call.refused else f"Chunk ID: 1\nOutput:\n{call.output}"
        execution = {"type": "CommandExecution", "id": call.id, "command": ["/bin/bash", "-lc", call.command]}
        for kind, payload in [
            (
                "response_item",
                {
                    "type": "function_call",
                    "name": call.tool or "exec_command",
                    "call_id": call.id,
                    "arguments": json.dumps(call.arguments or {"cmd": call.command}),
                },
            ),
            ("response_item", {"type": "function_call_output", "call_id": call.id, "output": output}),
            ("event_msg", {"type": "item_completed", "item": execution}),
        ]:
            yield {"timestamp": call.time, "type": kind, "payload": payload}


def gemini(calls: Calls, session: str = "session") -> Iterator[Row]:
    yield {"sessionId": session, "projectHash": "0", "startTime": TIME}
    for call in _each(calls):
        for status in "scheduled", "cancelled" if call.refused else "success":
            entry = {
                "id": call.id,
                "name": call.tool or "run_shell_command",
                "status": status,
                "args": call.arguments or {"command": call.command},
            }
            yield {"id": f"message-{call.id}", "timestamp": call.time, "type": "gemini", "toolCalls": [entry]}
            yield {"$set": {"lastUpdated": call.time}}


def copilot(calls: Calls, cwd: pathlib.Path, session: str = "session") -> Iterator[Row]:
    yield {
        "type": "session.start",
        "data": {"sessionId": session, "context": {"cwd": str(cwd)}},
        "timestamp": TIME,
    }
    for call in _each(calls):
        start = {"toolName": call.tool or "bash", "arguments": call.arguments or {"command": call.command}}
        end: Row = {"success": False, "error": {"code": "rejected"}} if call.refused else {"success": True}
        for kind, data in ("tool.execution_start", start), ("tool.execution_complete", end):
            yield {"type": kind, "data": {"toolCallId": call.id} | data, "timestamp": call.time}


def opencode(calls: Calls, cwd: pathlib.Path, file: pathlib.Path) -> sqlite3.Connection:
    """Returns the open database, whose rows are still in its write-ahead log."""
    file.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(file)
    database.executescript(
        """PRAGMA journal_mode = WAL;
        CREATE TABLE session (id TEXT PRIMARY KEY, directory TEXT, time_created INTEGER);
        CREATE TABLE part (id TEXT PRIMARY KEY, session_id TEXT, time_created INTEGER, data TEXT);"""
    )
    database.execute("INSERT INTO session VALUES ('session', ?, ?)", (str(cwd), MILLISECONDS))
    for call in _each(calls):
        end: Row = (
            {"status": "error", "error": "The user rejected permission"}
            if call.refused
            else {"status": "completed"}
        )
        part = {
            "type": "tool",
            "tool": call.tool or "bash",
            "callID": call.id,
            "state": {"input": call.arguments or {"command": call.command}, **end},
        }
        database.execute(
            "INSERT INTO part VALUES (?, 'session', ?, ?)", (call.id, MILLISECONDS, json.dumps(part))
        )
    database.commit()
    return database


def install(
    host: str, calls: Calls, home: pathlib.Path, cwd: pathlib.Path, session: str = "session"
) -> pathlib.Path:
    """Puts a transcript where the agent keeps them."""
    if host == "opencode":
        file = home / ".local/share/opencode/opencode.db"
        opencode(calls, cwd, file).close()
        return file
    name, rows = {
        "claude": (f".claude/projects/project/{session}.jsonl", claude(calls, cwd, session)),
        "codex": (f".codex/sessions/2027/01/02/rollout-{session}.jsonl", codex(calls, cwd, session)),
        "gemini": (f".gemini/tmp/project/chats/session-{session}.jsonl", gemini(calls, session)),
        "copilot": (f".copilot/session-state/{session}/events.jsonl", copilot(calls, cwd, session)),
    }[host]
    file = home / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(lines(rows))
    if host == "gemini":
        (file.parent.parent / ".project_root").write_text(str(cwd))
    return file
