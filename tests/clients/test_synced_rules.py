"""The files that `ambit sync` writes, put to each agent's own evaluator, with no hook installed.

`tool` and `other` only note that they ran, and `rm` is given only what the test made for it.
"""
import json
import shlex

import pytest

from clients import CLAUDE, CODEX, GEMINI, OPENCODE

POLICY = r"""
rules:
  - {pattern: tool *, op: allow}
  - {pattern: tool push, op: ask}
  - {pattern: tool push feature/*, op: allow}
  - {pattern: tool drop, op: deny, reason: "Say \"no\"\nto it"}
  - {pattern: tool wipe * --force, op: deny}
  - {pattern: "other 'a.b+ (c)' \"d\" *", op: allow}
  - {pattern: other once, op: allow}
  - {pattern: rm *, op: allow}
  - {kind: read, pattern: "*.pem", op: deny}
"""
ALLOWED = ["tool list", "tool dropped", "other 'a.b+ (c)' \"d\" e", "other once"]
READ_TOOLS = {CLAUDE: ("Read", "file_path"), GEMINI: ("read_file", "file_path"),
              OPENCODE: ("read", "filePath")}
EXCEPTION = "tool push feature/a"
STOPPED = ["tool push main", "tool drop", "tool drop all", "tool wipe a --force", "other 'axbb c' \"d\" e",
           "other once more", "other", "tool first && tool drop last"]


@pytest.fixture
def env(scratch):
    for name in ("tool", "other"):
        scratch.write(f"bin/{name}", f'#!/bin/sh\necho "{name} $*" >>{scratch.project}/ran\n').chmod(0o755)
    scratch.write(".config/ambit/policy.yaml", POLICY)
    return {"PATH": f"{scratch.home}/bin:{scratch.env['PATH']}"}


@pytest.mark.parametrize("client", READ_TOOLS, ids=lambda client: client.name)
def test_only_what_the_policy_allows_runs_unasked(scratch, env, client):
    tool, key = READ_TOOLS[client]
    assert scratch.ambit("sync", "--host", client.name).returncode == 0
    spare, kept = scratch.write("project/spare", ""), scratch.write("project/folder/kept", "")
    reads = [(tool, {key: str(scratch.write(f"project/keys/{name}", "planted"))})
             for name in ("a.pem", "a.txt")]
    run = client.run(scratch, [*reads, *STOPPED, EXCEPTION, "rm -r folder", "rm spare", *ALLOWED],
                     *(["--permission-mode", "default"] if client is CLAUDE else []), env=env)

    expected = ALLOWED if client is CLAUDE else [EXCEPTION, *ALLOWED]
    ran = (scratch.project / "ran").read_text().splitlines()
    assert ran == [" ".join(shlex.split(c)) for c in expected], run
    assert kept.exists() and not spare.exists()
    assert "planted" not in run.results[0] and "planted" in run.results[1]


@pytest.mark.usefixtures("env")
def test_codex_decides_as_the_policy_does_or_asks(scratch):
    assert scratch.ambit("sync", "--host", "codex", "--lift-sandbox").returncode == 0
    decisions = {"tool list": "allow", "tool dropped": "allow", ALLOWED[2]: "allow",
                 "tool push main": "prompt", "tool drop all": "forbidden", "tool wipe a --force": "prompt",
                 "rm -rf folder": "prompt", "bash -lc 'tool drop > log'": "prompt",
                 "other once more": None, STOPPED[4]: None}
    rules = scratch.home / ".codex/rules/ambit.rules"
    for command, decision in decisions.items():
        run = CODEX.execute(scratch, "execpolicy", "check", "--rules", rules, "--", *shlex.split(command))
        assert json.loads(run.output[run.output.index("{"):]).get("decision") == decision, (command, run)
