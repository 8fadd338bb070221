"""`ambit uninstall` after the commands that write more than a hook."""
import json

import pytest

from test_setup import FILES_IN_USE, snapshot

POLICY = "rules: [{pattern: git *, op: allow}, {pattern: tool drop, op: deny}]\n"
BINDINGS = ".config/ambit/agents.yaml"
ROLE_HOSTS = [f"--host={name}" for name in ("claude", "codex", "gemini", "opencode", "copilot", "zed")]
STEPS = {
    "init": ["init", "--yes", *ROLE_HOSTS[:-1], "--host=cursor"],
    "sync": ["sync", "--host", "all"],
    "role": ["role", "write", "review", *ROLE_HOSTS],
    "auto-mode": ["auto-mode", "setup", "--apply"],
}


def succeed(scratch, *args):
    run = scratch.ambit(*args)
    assert run.returncode == 0, run
    return run.stdout


@pytest.fixture(autouse=True)
def policy(scratch):
    scratch.write(".config/ambit/policy.yaml", POLICY)
    scratch.write(BINDINGS, "agents:\n  review-agent: review\n")


@pytest.mark.parametrize("own_files, order", [
    ({}, "init sync role auto-mode"),
    ({}, "sync auto-mode init role"),
    ({}, "auto-mode role sync init"),
    (FILES_IN_USE, "init sync role auto-mode"),
    (FILES_IN_USE, "auto-mode role sync init"),
])
def test_gives_back_the_home_as_it_was(scratch, own_files, order):
    for name, text in own_files.items():
        scratch.write(name, text)
    before = snapshot(scratch)
    for step in order.split():
        succeed(scratch, *STEPS[step])
    written = snapshot(scratch)
    assert "Bash(git *)" in succeed(scratch, "uninstall", "--dry-run") and snapshot(scratch) == written
    assert "~/.config/ambit: your policy" in succeed(scratch, "uninstall", "--yes")
    assert snapshot(scratch) == before
    assert succeed(scratch, "uninstall").startswith("Nothing to change.")


def test_keeps_and_names_what_the_user_changed(scratch):
    for step in STEPS.values():
        succeed(scratch, *step)
    agent, settings = scratch.home / ".claude/agents/review-agent.md", scratch.home / ".claude/settings.json"
    agent.write_text(agent.read_text() + "Be brief.\n")
    settings.write_text(settings.read_text().replace('"allow": [', '"allow": ["Bash(make)",', 1))
    rules = scratch.home / ".codex/rules/ambit.rules"
    rules.write_text(rules.read_text() + 'prefix_rule(["make"])\n')
    gemini = scratch.home / ".gemini/settings.json"
    gemini.write_text(gemini.read_text().replace("{", '{"tools": {"core": []},', 1))
    zed = scratch.home / ".config/zed/settings.json"
    zed.write_text(zed.read_text().replace('"name":', '"default_model": "m", "name":'))

    said = succeed(scratch, "uninstall", "--yes")
    assert "review-agent.md: an agent that was edited" in said and "zed/settings.json: an agent" in said
    assert agent.read_text().endswith("Be brief.\n") and "default_model" in zed.read_text()
    assert json.loads(settings.read_text()) == {"permissions": {"allow": ["Bash(make)"]}}
    assert json.loads(gemini.read_text()) == {"tools": {"core": []}}
    assert rules.read_text() == 'prefix_rule(["make"])\n'


def test_leaves_a_projects_files_until_it_is_asked_there(scratch):
    scratch.write("project/.ambit/policy.yaml", POLICY)
    for step in (["trust", "--yes"], STEPS["init"], ["sync", "--project", "--host", "claude", "--host", "codex"],
                 ["role", "write", "docs", "--project", "--host", "claude"]):
        succeed(scratch, *step)
    assert succeed(scratch, "uninstall", "--dry-run").count("Run `ambit uninstall --project` in ~/project") == 2
    succeed(scratch, "uninstall", "--project", "--yes")
    assert sorted(path.name for path in scratch.project.iterdir()) == [".ambit", ".git"]
    succeed(scratch, "doctor")


def test_takes_one_agent_and_finds_a_file_that_sync_was_given(scratch):
    file = scratch.write("elsewhere.json", "{ // mine\n}\n")
    succeed(scratch, "sync", "--host", "vscode", "--file", file)
    succeed(scratch, "sync", "--host", "claude")
    succeed(scratch, "uninstall", "--host", "vscode", "--yes")
    assert file.read_text() == "{ // mine\n}\n" and (scratch.home / ".claude/settings.json").exists()
    assert scratch.ambit("uninstall", "--host", "emacs").returncode == 64


def test_needs_no_policy_that_loads(scratch):
    for step in STEPS.values():
        succeed(scratch, *step)
    scratch.write(".config/ambit/policy.yaml", "rules: [")
    assert "review-agent.md: an agent" in succeed(scratch, "uninstall", "--yes")
    assert not (scratch.home / ".claude/settings.json").exists()
