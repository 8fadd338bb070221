import json
import shutil
import subprocess
import tomllib

import pytest

from hook_support import HOSTS

OTHER_GUARD = {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/ambition hook claude"}]}
FILES_IN_USE = {
    ".claude/settings.json": "\ufeff" + json.dumps(
        {"permissions": {"deny": ["Bash(rm *)"]}, "hooks": {"PreToolUse": [OTHER_GUARD]}},
        indent=4).replace("\n", "\r\n"),
    ".codex/hooks.json": '{ "hooks": { } }',
    ".codex/config.toml": '# mine\r\nmodel = "m" # which',
    ".gemini/settings.json": '// mine\n{\n\t"theme": "dark" // why\n}\n',
    ".config/opencode/opencode.json": "{}",
    ".copilot/settings.json": "{}",
    ".cursor/hooks.json": '{"version": 1, "hooks": {"preToolUse": []}}',
}


def snapshot(scratch):
    """Every file and folder in the home, but the project and Ambit's state."""
    paths = {path.relative_to(scratch.home): path for path in scratch.home.rglob("*")}
    return {str(name): path.is_file() and path.read_bytes() for name, path in paths.items()
            if name.parts[0] not in ("project", ".local")}


def edit(file, change):
    value = json.loads(file.read_text("utf-8-sig"))
    change(value)
    file.write_text(json.dumps(value, indent=2))


@pytest.fixture
def agents(scratch):
    for name, text in FILES_IN_USE.items():
        scratch.write(name, text)
    return scratch


@pytest.fixture
def guarded(agents):
    run = agents.ambit("init", "--yes")
    assert run.returncode == 0 and run.stdout.count("guarded from its next start") == 6, run.stdout
    return agents


def test_init_is_idempotent_and_uninstall_gives_back_every_byte(agents):
    before = snapshot(agents)
    agents.ambit("init", "--yes")
    installed = snapshot(agents)
    assert b'"theme": "dark", // why\n\t"hooks": {\n\t\t' in installed[".gemini/settings.json"]
    assert b"\n" not in installed[".claude/settings.json"].replace(b"\r\n", b"")
    assert ".config/ambit" not in installed
    assert agents.ambit("init", "--yes").stdout.count("already guarded") == 6
    assert snapshot(agents) == installed
    assert agents.ambit("uninstall", "--yes").returncode == 0
    assert snapshot(agents) == before


@pytest.mark.parametrize("host", HOSTS)
def test_a_named_host_is_set_up_from_nothing_and_leaves_nothing(scratch, host):
    assert scratch.ambit("init", "--yes", "--host", host).returncode == 0
    assert scratch.ambit("doctor", "--host", host).returncode == 0
    scratch.ambit("uninstall", "--yes")
    assert snapshot(scratch) == {}


def test_nothing_is_written_without_consent(agents):
    before = snapshot(agents)
    dry, unconfirmed = agents.ambit("init", "--dry-run"), agents.ambit("init")
    assert dry.returncode == 0 and f'"command": "{agents.program}"' in dry.stdout
    assert unconfirmed.returncode == 64 and "--yes" in unconfirmed.stderr
    assert snapshot(agents) == before and not (agents.home / ".local").exists()


@pytest.mark.parametrize("name, text, cause", [
    (".claude/settings.json", '{"a": 1,\n"b"}', "settings.json:2:4: expected a colon"),
    (".claude/settings.json", "{} // mine", "no comments"),
    (".claude/settings.json", '{"hooks": []}', "expected an object"),
    (".gemini/settings.json", '{"a": 1,}', "no comma after the last entry"),
    (".codex/hooks.json", "\ufeff{}", "byte order mark"),
    (".codex/config.toml", "model =", "config.toml:1"),
    (".codex/config.toml", "hooks = {state = {}}", "cannot edit"),
    (".config/opencode/plugins/ambit.js", "// mine", "some other plugin"),
])
def test_a_file_that_cannot_be_edited_is_left_alone_and_the_other_agents_go_on(agents, name, text, cause):
    file = agents.write(name, text)
    run = agents.ambit("init", "--yes")
    assert run.returncode == 65 and cause in run.stderr
    assert file.read_text() == text and run.stdout.count("guarded from") == 5


def test_init_fails_if_the_hook_would_not_run(scratch):
    scratch.write(".claude/settings.json", '{"disableAllHooks": true}')
    run = scratch.ambit("init", "--yes")
    assert run.returncode == 1 and "switches the hook off" in run.stdout


def test_a_full_disk_leaves_the_settings_whole(scratch):
    """The home is a small file system of its own, with one page more to spare in each round."""
    text = FILES_IN_USE[".claude/settings.json"].replace("rm *", "rm " + "a" * 9000)
    script = """mount -t tmpfs -o size="$1"k none "$HOME" && mkdir "$HOME/.claude" && cd "$HOME/.claude" &&
        cat >settings.json && cd / && { "$0" init --yes --host claude >/dev/null; cat "$HOME"/.claude/*; }"""
    if subprocess.run(["sh", "-c", "unshare -rm true"], capture_output=True).returncode != 0:
        pytest.skip("this system has no user namespaces")
    outcomes = []
    for kilobytes in range(12, 60, 4):
        run = subprocess.run(["unshare", "-rm", "sh", "-c", script, scratch.program, str(kilobytes)],
                             input=text.encode(), env=scratch.env, capture_output=True)
        installed = run.stdout != text.encode()
        assert b'"onFailure"' in run.stdout if installed else b"No space left" in run.stderr
        assert json.loads(run.stdout)["permissions"] == json.loads(text.encode())["permissions"]
        outcomes.append(installed)
    assert outcomes == sorted(outcomes) and set(outcomes) == {False, True}


def test_uninstall_keeps_what_the_user_added_since(guarded):
    claude, cursor = guarded.home / ".claude/settings.json", guarded.home / ".cursor/hooks.json"
    edit(claude, lambda value: value["hooks"]["PreToolUse"][1]["hooks"].extend(OTHER_GUARD["hooks"]))
    edit(cursor, lambda value: value.update(mine=1))
    guarded.ambit("uninstall", "--yes")
    groups = json.loads(claude.read_text())["hooks"]["PreToolUse"]
    assert groups == [OTHER_GUARD, OTHER_GUARD | {"matcher": "*"}]
    assert json.loads(cursor.read_text()) == {"version": 1, "hooks": {"preToolUse": []}, "mine": 1}


def test_uninstall_keeps_later_codex_hooks_trusted(guarded):
    hooks, config = guarded.home / ".codex/hooks.json", guarded.home / ".codex/config.toml"
    edit(hooks, lambda value: value["hooks"]["PreToolUse"].append(OTHER_GUARD))
    with config.open("a") as file:
        file.write(f'[hooks.state."{hooks}:pre_tool_use:1:0"]\ntrusted_hash = "theirs"\n')
    guarded.ambit("uninstall", "--yes")
    assert tomllib.loads(config.read_text()) == {
        "model": "m", "hooks": {"state": {f"{hooks}:pre_tool_use:0:0": {"trusted_hash": "theirs"}}}}


def test_uninstall_needs_no_records(guarded):
    shutil.rmtree(guarded.home / ".local")
    guarded.ambit("uninstall", "--yes")
    left = b"".join(text for text in snapshot(guarded).values() if text)
    assert left.count(b"ambit") == left.count(b"/opt/ambition") == 1


def test_doctor_finds_a_moved_program_and_init_mends_it(agents):
    before = snapshot(agents)
    copy = agents.root / "it's here" / "ambit"
    copy.parent.mkdir()
    shutil.copy(agents.program, copy)
    subprocess.run([copy, "init", "--yes"], env=agents.env, cwd=agents.project, check=True)
    assert agents.ambit("doctor").returncode == 0
    assert not (agents.home / ".local/state/ambit/log.jsonl").exists()

    copy.write_text("#!/bin/sh\n")
    assert agents.ambit("doctor").stdout.count("through, which Ambit always refuses") == 6
    copy.unlink()
    run = agents.ambit("doctor")
    assert run.returncode == 1 and run.stdout.count("which is gone") == run.stdout.count("Fix: ") == 6

    agents.ambit("init", "--yes")
    assert agents.ambit("doctor").returncode == 0
    agents.ambit("uninstall", "--yes")
    assert snapshot(agents) == before


@pytest.mark.parametrize("name, old, new, problem", [
    ("project/.claude/settings.json", "", '{"disableAllHooks": true}', '"disableAllHooks" switches'),
    (".claude/settings.json", '"permissions"', '// mine\n"permissions"', "no comments"),
    (".claude/settings.json", '"deny"', '"defaultMode": "yolo", "deny"', "ignores the whole file"),
    (".claude/settings.json", '"*"', '"Read"', "sees only the tools"),
    (".claude/settings.json", '"timeout"', '"if": "Read(*)", "timeout"', "sees only the calls"),
    (".gemini/trustedFolders.json", "", '{"/": "DO_NOT_TRUST", "/other": "TRUST_FOLDER"}', "is not trusted"),
    (".codex/hooks.json", "", "\ufeff{}", "byte order mark"),
    (".codex/hooks.json", ": 60", ": 61", "not trusted"),
    (".codex/config.toml", "trusted_hash", "enabled = false\ntrusted_hash", "is disabled"),
    (".codex/config.toml", "# mine", "features.hooks = false", "features.hooks"),
    (".gemini/settings.json", '"theme"', '"hooksConfig": {"enabled": false}, "t"', '"enabled" switches'),
    (".gemini/settings.json", '"theme"', '"hooksConfig": {"disabled": ["ambit"]}, "t"', '"disabled" switch'),
    (".config/opencode/plugins/ambit.js", "export const", "export konst", "was edited"),
    (".copilot/hooks/ambit.json", "preToolUse", "postToolUse", "not installed"),
    (".cursor/hooks.json", '"preToolUse"', '"stop": [{}], "preToolUse"', "has no command"),
    (".config/ambit/policy.yaml", "", "mode: 9", "policy.yaml:1"),
])
def test_doctor_reports_what_silences_a_hook_with_a_fix(guarded, name, old, new, problem):
    file = guarded.home / name
    guarded.write(name, file.read_text().replace(old, new) if old else new)
    run = guarded.ambit("doctor", cwd=guarded.write("project/src/main.c", "").parent)
    assert run.returncode == 1 and problem in run.stdout and "Fix: " in run.stdout
