"""What the audit says of Claude Code holds for the pinned client."""
import json
import pathlib
import re

from clients import CLAUDE

RECORDED = pathlib.Path(__file__).parent.parent / "audit/auto-mode-drops.jsonl"


def allow(scratch, rules):
    scratch.write(".claude/settings.json", json.dumps({"permissions": {"allow": rules}}))


def test_auto_mode_drops_the_recorded_rules(scratch):
    recorded = [json.loads(line) for line in RECORDED.read_text().splitlines()]
    allow(scratch, [one["rule"] for one in recorded])
    log = scratch.root / "debug.log"
    CLAUDE.run(scratch, ["true"], "--permission-mode", "auto", "--debug-file", str(log))
    dropped = set(re.findall(r"Ignoring dangerous permission (.*) from ", log.read_text()))

    def as_logged(rule):
        return (rule if "(" in rule else f"{rule}(*)").replace("Task(", "Agent(")
    assert [one for one in recorded if (as_logged(one["rule"]) in dropped) != one["dropped"]] == []


def test_dead_rules_do_not_match_their_own_commands(scratch):
    cases = {"a 1 && a *": "a 1 && a 2", "b * 2>/dev/null": "b 1 2>/dev/null", "c * push:*": "c 1 push",
             "d $HOME/x *": "d $HOME/x 1"}
    for name in "abcde":
        scratch.write(f"bin/{name}", f"#!/bin/sh\ntouch {scratch.root}/ran-{name}\n").chmod(0o755)
    allow(scratch, [f"Bash({rule})" for rule in [*cases, "e *"]])
    CLAUDE.run(scratch, [*cases.values(), "e 1"], env={"PATH": f"{scratch.home}/bin:{scratch.env['PATH']}"})
    assert [path.name for path in scratch.root.glob("ran-*")] == ["ran-e"]
    findings = json.loads(scratch.ambit("audit", "--format", "json").stdout)["findings"]
    assert [one["rule"] for one in findings] == [f"Bash({rule})" for rule in cases]
