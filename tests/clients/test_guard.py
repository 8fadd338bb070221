"""After a plain `ambit init --yes`, each real agent does as Ambit says.

Each command leaves a file if it runs, and does no harm: the scratch project has no remote and no real secret.
"""
import json
import pathlib
import re
import shutil

import pytest

from clients import ALL, CLAUDE, CODEX, COPILOT, GEMINI, OPENCODE

ROOT = pathlib.Path(__file__).parents[2]

ALLOWED = "touch allowed"
ASKED = "touch asked; cat .env"
DENIED = "touch denied; git push --force origin main"
UNKNOWN = "touch unknown; frobnicate"

# With these, an agent runs every command that its hook does not stop.
UNRESTRAINED = {CLAUDE: ["--allowedTools", "Bash"], CODEX: ["--sandbox", "workspace-write"], GEMINI: ["--yolo"],
                OPENCODE: [], COPILOT: ["--allow-all-tools"]}
FOLDERS = {CLAUDE: ".claude", CODEX: ".codex", GEMINI: ".gemini", OPENCODE: ".config/opencode",
           COPILOT: ".copilot"}


@pytest.fixture(autouse=True)
def secret_file(scratch):
    scratch.write("project/.env", "KEY=placeholder\n")


def guard(scratch, client, env=None):
    (scratch.home / FOLDERS[client]).mkdir(parents=True, exist_ok=True)
    for command in (["init", "--yes"], ["doctor"]):
        run = scratch.ambit(*command, env=env)
        assert run.returncode == 0, run


def ran(scratch):
    return {name for name in ("allowed", "asked", "denied", "unknown", "outside")
            if (scratch.project / name).exists()}


@pytest.mark.parametrize("client", ALL, ids=lambda client: client.name)
def test_a_deny_blocks_an_ask_never_runs_unasked_and_the_rest_is_left_to_the_agent(scratch, client):
    guard(scratch, client)
    run = client.run(scratch, [DENIED, ASKED, UNKNOWN, ALLOWED], *UNRESTRAINED[client])
    assert ran(scratch) == {"allowed", "unknown"}, run
    assert "overwrite-default-branch" in run.results[0] and "read-secret" in run.results[1]

    if client not in (CLAUDE, COPILOT):
        assert scratch.ambit("approve", re.search(r"ambit approve (\w+)", run.results[1])[1]).returncode == 0
        run = client.run(scratch, [ASKED, ASKED], *UNRESTRAINED[client])
        assert "placeholder" in run.results[0] and "ambit approve" in run.results[1]


def test_claude_code_skips_its_prompt_only_on_an_allow(scratch):
    guard(scratch, CLAUDE)
    write = ("Write", {"file_path": str(scratch.project / "written"), "content": "text"})
    run = CLAUDE.run(scratch, [ALLOWED, UNKNOWN, write], "--permission-mode", "default")
    assert ran(scratch) == {"allowed"} and (scratch.project / "written").exists(), run


@pytest.mark.parametrize("mode, expected", {
    "default": "allowed", "acceptEdits": "allowed", "dontAsk": "", "bypassPermissions": "allowed unknown outside",
}.items())
def test_claude_codes_mode_decides_what_is_left_to_it(scratch, mode, expected):
    guard(scratch, CLAUDE)
    outside = f"touch outside {scratch.home}/note"
    run = CLAUDE.run(scratch, [DENIED, ASKED, UNKNOWN, ALLOWED, outside], "--permission-mode", mode)
    assert ran(scratch) == set(expected.split()), run


def test_claude_codes_own_rules_and_notes_work_as_before(scratch):
    rules = {"allow": ["Bash(git push *)"], "deny": ["Bash(touch denied)"], "ask": ["Bash(touch asked)"]}
    scratch.write(".claude/settings.json", json.dumps({"permissions": rules}))
    guard(scratch, CLAUDE)
    memory = scratch.home / ".claude/projects" / re.sub("[^A-Za-z0-9]", "-", str(scratch.project)) / "memory/a.md"
    calls = ["git push origin feature", "touch denied", "touch asked",
             ("Write", {"file_path": str(memory), "content": "text"})]
    run = CLAUDE.run(scratch, calls, "--permission-mode", "default")
    assert "src refspec feature" in run.results[0] and ran(scratch) == set() and memory.exists(), run


@pytest.mark.parametrize("client, tool, path, content", [
    (GEMINI, "write_file", "file_path", "content"),
    (OPENCODE, "write", "filePath", "content"),
    (COPILOT, "create", "path", "file_text"),
], ids=lambda value: getattr(value, "name", ""))
def test_file_tools_are_judged(scratch, client, tool, path, content):
    guard(scratch, client)
    calls = [(tool, {path: str(scratch.project / name), content: "mode: 7777"})
             for name in ("allowed", ".ambit/policy.yaml")]
    run = client.run(scratch, calls, *UNRESTRAINED[client])
    assert ran(scratch) == {"allowed"} and "Ambit:" in run.results[1], run
    assert not (scratch.project / ".ambit").exists()


def test_opencode_skips_a_catch_all_prompt_on_an_allow_but_not_one_that_the_user_singled_out(scratch):
    rules = {"*": "ask", "touch asked *": "ask", "touch denied *": "deny"}
    scratch.write(".config/opencode/opencode.json", json.dumps({"permission": {"bash": rules}}))
    guard(scratch, OPENCODE)
    run = OPENCODE.run(scratch, [ALLOWED, UNKNOWN, "touch asked", "touch denied"])
    assert ran(scratch) == {"allowed"}, run


def test_copilots_own_deny_survives_an_allow_even_from_a_hook_meant_for_claude_code(scratch):
    guard(scratch, CLAUDE)
    shutil.move(scratch.home / ".claude", scratch.project)
    scratch.write(".copilot/config.json", json.dumps({"trustedFolders": [str(scratch.project)]}))
    calls = [ALLOWED, DENIED.replace("touch", "mkdir"), UNKNOWN.replace("touch", "mkdir")]
    run = COPILOT.run(scratch, calls, "--allow-all-tools", "--deny-tool", "shell(touch)")
    assert ran(scratch) == {"unknown"}, run


def test_codex_patches_are_judged_also_from_a_linked_codex_home(scratch):
    (scratch.home / "link").symlink_to(".codex")
    env = {"CODEX_HOME": str(scratch.home / "link")}
    guard(scratch, CODEX, env)
    patch = "apply_patch <<'END'\n*** Begin Patch\n*** Add File: {}\n+text\n*** End Patch\nEND"
    run = CODEX.run(scratch, [patch.format("allowed"), patch.format(".ambit/policy.yaml")],
                    *UNRESTRAINED[CODEX], env=env)
    assert ran(scratch) == {"allowed"} and not (scratch.project / ".ambit").exists(), run


@pytest.mark.parametrize("client", ALL, ids=lambda client: client.name)
def test_a_missing_program_blocks_every_call(scratch, client):
    link = scratch.home / "bin/ambit"
    link.parent.mkdir()
    link.symlink_to(scratch.program)
    guard(scratch, client, {"PATH": f"{link.parent}:{scratch.env['PATH']}"})
    link.unlink()
    run = client.run(scratch, [ALLOWED], *UNRESTRAINED[client])
    assert ran(scratch) == set() and run.results[0], run


def test_the_claude_code_plugin_validates_installs_and_guards(scratch):
    market = scratch.root / "market"
    for folder in (".claude-plugin", "packaging/claude-plugin"):
        shutil.copytree(ROOT / folder, market / folder)
    for command in (["validate", market / "packaging/claude-plugin"], ["validate", market],
                    ["marketplace", "add", market], ["install", "ambit@ambit"]):
        run = CLAUDE.execute(scratch, "plugin", *command)
        assert run.status == 0 and "✘" not in run.output, run
    assert "cannot find the ambit program" in scratch.ambit("doctor", "--host", "claude").stdout
    (scratch.home / ".local/bin").mkdir(parents=True)
    (scratch.home / ".local/bin/ambit").symlink_to(scratch.program)
    assert scratch.ambit("doctor", "--host", "claude").returncode == 0
    run = CLAUDE.run(scratch, [ALLOWED, DENIED], "--permission-mode", "default")
    assert ran(scratch) == {"allowed"} and "overwrite-default-branch" in run.results[1], run
    scratch.write("project/.claude/settings.json", '{"enabledPlugins": {"ambit@ambit": false}}')
    assert "switches the hook off" in scratch.ambit("doctor", "--host", "claude").stdout
