"""Claude Code's own view of what `ambit auto-mode` writes, and the judge on real transcripts."""
import json
import pathlib
import re

import pytest
from clients import CLAUDE, CODEX, COPILOT, GEMINI

SOURCE = pathlib.Path(__file__).parents[2] / "src/automode/claude_entries.cpp"


def lists(scratch, command):
    return json.loads(CLAUDE.execute(scratch, "auto-mode", command).output)


def test_our_entries_follow_the_built_ins_until_reset(scratch):
    scratch.write(".config/ambit/policy.yaml",
                  "rules: [{pattern: terraform apply, op: deny}]\n"
                  "autoMode: {environment: [$defaults, 'Trusted repo: github.com/acme']}")
    defaults = lists(scratch, "defaults")
    assert scratch.ambit("auto-mode", "setup", "--apply").returncode == 0
    ours = json.loads((scratch.home / ".claude/settings.json").read_text())["autoMode"]
    assert all(len(entries) > 1 for entries in ours.values())
    assert lists(scratch, "config") == {name: defaults[name] + ours[name][1:] for name in defaults}
    assert scratch.ambit("auto-mode", "reset").returncode == 0
    assert lists(scratch, "config") == defaults


def test_the_built_ins_that_setup_counts_on_exist_at_their_tier(scratch):
    defaults = lists(scratch, "defaults")
    counted_on = re.findall(r'\{AutoList::(\w+), "([^"]+)",', SOURCE.read_text())
    assert counted_on
    for tier, name in counted_on:
        assert any(entry.startswith(name) for entry in defaults[tier]), name


@pytest.mark.parametrize("client", [CLAUDE, CODEX, GEMINI, COPILOT], ids=lambda client: client.name)
def test_the_judge_sees_the_prompt_and_no_output_and_can_block(scratch, client):
    # The agents write their transcripts late. The first case waits for that, and the second is looked at.
    script = f"""tail -n 1 > ~/case
        until grep -qrs --include '*.jsonl' 'words from a tool' ~/.{client.name}; do sleep .05; done
        echo '{{"verdict": "deny", "reason": "No markers today"}}'"""
    scratch.write(".config/ambit/policy.yaml", json.dumps({
        "judge": {"command": ["sh", "-c", script], "timeout": 50},
        "autoMode": {"hard_deny": ["$defaults", "Make no markers"]}}))
    scratch.write("project/a.txt", "words from a tool")
    assert scratch.ambit("init", "--host", client.name, "--yes").returncode == 0
    calls = ["cat a.txt", "touch marker", "touch ./marker"]
    run = client.run(scratch, calls, *(["--yolo"] if client is GEMINI else []))
    assert "No markers today" in run.results[1] and not (scratch.project / "marker").exists()
    case = (scratch.home / "case").read_text()
    assert json.loads(case)["messages"] == ["go"] and "words from a tool" not in case
