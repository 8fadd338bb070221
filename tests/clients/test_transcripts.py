"""`ambit replay` reads what the real agents wrote. Each runs one command and is refused another."""
import json

import pytest

import clients

# For each: a settings file, flags, and a call of its tool for reading.
SETUPS = {
    "claude": (
        (".claude/settings.json", '{"permissions": {"deny": ["Bash(frobnicate *)"]}}'),
        [],
        lambda file: ("Read", {"file_path": file}),
    ),
    "codex": (
        (".codex/rules/own.rules", 'prefix_rule(pattern=["frobnicate"], decision="forbidden")'),
        [],
        None,
    ),
    "gemini": (
        (
            ".gemini/policies/own.toml",
            '[[rule]]\ntoolName = "run_shell_command"\n'
            'commandPrefix = "echo"\ndecision = "allow"\npriority = 100',
        ),
        [],
        lambda file: ("read_file", {"file_path": file}),
    ),
    "opencode": (
        (".config/opencode/opencode.json", '{"permission": {"bash": {"frobnicate *": "deny"}}}'),
        [],
        lambda file: ("read", {"filePath": file}),
    ),
    "copilot": (
        (".copilot/settings.json", "{}"),
        ["--deny-tool", "shell(frobnicate)"],
        lambda file: ("view", {"path": file}),
    ),
}


def replayed(scratch):
    run = scratch.ambit("replay", "--calls", cwd=scratch.root)
    assert (run.returncode, run.stderr) == (0, "")
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize("client", clients.ALL, ids=lambda client: client.name)
def test_reads_the_transcript_and_does_not_count_the_log_again(scratch, client):
    settings, flags, read = SETUPS[client.name]
    scratch.write(*settings)
    scratch.write(".config/ambit/policy.yaml", "rules: [{pattern: echo no, op: deny}]")
    file = str(scratch.write("project/notes.txt", "text"))
    assert scratch.ambit("init", "--host", client.name, "--yes").returncode == 0
    client.run(
        scratch,
        ["echo yes", "echo yes", "frobnicate now", "echo no"] + ([read(file)] if read else []),
        *flags,
    )
    assert len(scratch.ambit("log", "--json").stdout.splitlines()) >= 3

    rows = replayed(scratch)
    assert {row["call"]: (row["verdict"], row["outcome"], row["count"]) for row in rows} == {
        "echo yes": ("allow", "ran", 2),
        "frobnicate now": ("unknown", "refused", 1),
        "echo no": ("deny", "held", 1),
    } | ({f"Read {file}": ("allow", "ran", 1)} if read else {})
    assert len(rows) == (4 if read else 3)
    assert {(row["agent"], row["project"]) for row in rows} == {(client.name, str(scratch.project))}


def test_a_forked_claude_session_counts_once_and_follows_cd(scratch):
    scratch.write("project/sub/file", "")
    calls = ["cd sub", "touch ../inside"]
    clients.CLAUDE.run(scratch, calls)
    clients.CLAUDE.run(scratch, [*calls, "echo later"], "--continue", "--fork-session")
    assert len(list(scratch.home.glob(".claude/projects/*/*.jsonl"))) == 2
    assert sorted((row["call"], row["verdict"], row["count"]) for row in replayed(scratch)) == [
        ("cd sub", "allow", 1),
        ("echo later", "allow", 1),
        ("touch ../inside", "allow", 1),
    ]
