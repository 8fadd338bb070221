"""The payloads that real agents were recorded sending. Each is a harmless call."""
import json

import pytest

from conftest import ROOT

RECORDED = ROOT.parent / "shared/hosts/payloads"
HOSTS = {"claude-code": "claude", "codex": "codex", "gemini-cli": "gemini", "opencode": "opencode",
         "copilot-cli": "copilot"}
# OpenCode's events stay in its plugin, and nothing is decided after a call.
FILES = sorted(file for file in RECORDED.glob("*/*.json") if not file.name.startswith(("event.", "post-")))


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_recorded_call_is_understood_and_not_stopped(scratch, file):
    host = HOSTS[file.parent.name]
    run = scratch.ambit("hook", host, stdin=file.read_text().replace("/home/dev", str(scratch.home)))
    assert (run.returncode, run.stderr) == (0, "")
    record = json.loads(scratch.ambit("log", "--json").stdout)
    assert record["host"] == host and record["kind"] != "other"
    assert record["answer"] in ("allow", "nothing")
    is_opaque = record["kind"] == "mcp" or record.get("command", "").startswith("tool ")
    assert record["verdict"] == ("unknown" if is_opaque else "allow")
