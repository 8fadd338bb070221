"""`ambit replay --suggest` and `--apply`. The commands here are only text."""
import json

import pytest

import transcripts
from transcripts import Call


def replay(scratch, *args):
    run = scratch.ambit("replay", "--json", "--suggest", *args)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def suggested(scratch, calls):
    transcripts.install("claude", calls, scratch.home, scratch.project)
    return [(rule["pattern"], rule["saves"]) for rule in replay(scratch)["suggestions"]["rules"]]


def comments(count):
    return [f"gh pr comment {number} --body ok" for number in range(count)]


@pytest.mark.parametrize(
    "calls, expected",
    [
        (["frob check a.c", "frob check b.c"] + comments(3), [("gh pr comment *", 3), ("frob check *", 2)]),
        (["frob check a.c"] * 3, [("frob check a.c", 3)]),
        (["frob db show a.c", "frob db show b.c"], [("frob db show *", 2)]),
        (["frob a.c", "frob -v b.c"], [("frob *", 2)]),
        (["frob a.c", "frob b.c", "frob wipe"], []),
        (["frob build", "frob test", "frob lint"], []),
        (["frob once"], []),
        (["cd . && timeout 5 frob check a.c | head", "frob check b.c"], [("frob check *", 2)]),
        (
            [Call(tool="mcp__tracker__get_issue", arguments={"id": n}) for n in (1, 2)],
            [("tracker__get_issue", 2)],
        ),
        ([Call(tool="PowerShell", arguments={"command": "dir"}) for _ in (1, 2)], []),
        (["touch ~/work/notes/a", "touch ~/work/notes/b"], [("~/work/notes/**", 2)]),
        (["touch ~/a", "touch ~/b", "touch ~/.config/x/a", "touch ~/.config/x/b"], []),
    ],
    ids=lambda value: str(value[0])[:40] if value else "none",
)
def test_suggests_the_narrowest_rules_that_save_the_most(scratch, calls, expected):
    assert suggested(scratch, calls) == expected


@pytest.mark.parametrize(
    "calls",
    [
        ["npm publish"] * 3,
        ["cat ~/.ssh/id_rsa"] * 3,
        [f"git push origin topic-{n}" for n in range(3)],
        [f"ssh build-{n} uptime" for n in range(3)],
        [f"sudo frob{n}" for n in range(3)],
        [f"gh api -X POST repos/o/r/issues/{n}/comments" for n in range(3)],
        [f"docker exec app frob{n}" for n in range(3)],
        [f"python3 -c 'import mystery; mystery.go({n})'" for n in range(3)],
        [f"curl -d a={n} https://example.com" for n in range(3)],
        [f"frob exec tool{n}.sh" for n in range(3)],
        ["frob $(cat list)"] * 3 + ["frob wipe"],
    ],
    ids=lambda calls: calls[0],
)
def test_never_a_rule_that_covers_a_hazard_or_runs_anything(scratch, calls):
    assert suggested(scratch, calls) == []


def test_never_an_exact_rule_for_what_is_harmless_only_today(scratch):
    scratch.write("other/file", "")
    for step in ["init"], ["add", "."], ["commit", "-m", "Start"]:
        scratch.git("-C", "../other", *step)
    assert all(
        "checkout" not in pattern
        for pattern, _ in suggested(scratch, ["cd ~/other && git checkout file"] * 3)
    )


def test_never_a_rule_for_a_call_that_was_refused(scratch):
    assert suggested(scratch, comments(5) + [Call("ls && gh pr comment 9 --body rude", refused=True)]) == []
    assert suggested(scratch, ["frob a.c"] * 5 + [Call("frob a.c", refused=True)]) == []
    assert suggested(scratch, ["frob go a.c"] * 2 + [Call("frob go b.c", refused=True)]) == [
        ("frob go a.c", 2)
    ]


def test_never_a_rule_against_the_users_own(scratch):
    scratch.write(".config/ambit/policy.yaml", "rules: [{pattern: frob, op: ask}]")
    scratch.write(".claude/settings.json", json.dumps({"permissions": {"ask": ["Bash(gh pr comment 1 *)"]}}))
    assert suggested(scratch, ["frob check"] * 3 + comments(5)) == []


def test_applying_the_rules_saves_what_was_promised(scratch):
    policy = scratch.write(
        ".config/ambit/policy.yaml", "# Mine\nrules:\n  - {pattern: make clean, op: ask}\n"
    )
    pairs = [f"frob check {n}.c && twiddle show {n}.c" for n in range(3)]
    transcripts.install(
        "claude", comments(4) + pairs + ["frob check z.c", "npm publish"], scratch.home, scratch.project
    )
    before = replay(scratch)
    rules = before["suggestions"]["rules"]
    assert [(rule["pattern"], rule["saves"], rule["saves_with_others"]) for rule in rules] == [
        ("gh pr comment *", 4, 0),
        ("frob check *", 1, 3),
        ("twiddle show *", 0, 3),
    ]
    assert rules[0]["examples"] == comments(3)
    assert (
        rules[0]["admits"]
        == "`gh pr comment` with any arguments, in any project. It changes something on another host."
    )
    assert (before["remaining_prompts"], before["suggestions"]["saves"]) == (9, 8)

    original = policy.read_text()
    for args, message in (["--apply"], "pass --yes"), (["--apply", "--yes", "--pick", "1,4"], "from 1 to 3"):
        run = scratch.ambit("replay", *args)
        assert run.returncode == 64 and message in run.stderr and policy.read_text() == original
    assert scratch.ambit("replay", "--apply", "--yes", "--pick", "1").returncode == 0
    assert policy.read_text() == original + "  - {pattern: gh pr comment *, op: allow}\n"
    assert scratch.ambit("replay", "--apply", "--yes").returncode == 0
    after = replay(scratch)
    assert (after["remaining_prompts"], after["suggestions"]["rules"]) == (1, [])

    scratch.write(".claude/settings.json", "{}")
    assert scratch.ambit("sync").returncode == 0
    assert "gh pr comment" in (scratch.home / ".claude/settings.json").read_text()
    audit = scratch.ambit("audit", "--strict")
    assert audit.returncode == 0, audit.stdout
