"""`ambit sync` and `ambit import` as users run them."""
import json

import pytest

POLICY = ".config/ambit/policy.yaml"
CLAUDE = ".claude/settings.json"
FILES = [CLAUDE, ".codex/rules/ambit.rules", ".cursor/permissions.json", ".cursor/cli-config.json",
         ".gemini/policies/ambit.toml", ".config/opencode/opencode.json", ".config/Code/User/settings.json",
         ".config/zed/settings.json"]
TEST = "{pattern: npm test *, op: allow}"
APPLY = "{pattern: terraform apply, op: deny}"


def set_rules(scratch, *rules, file=POLICY):
    scratch.write(file, f"rules: [{', '.join(rules)}]\n")


def sync(scratch, *args, status=0, **options):
    run = scratch.ambit("sync", *args, **options)
    assert run.returncode == status, run
    return run


def permissions(scratch, file=CLAUDE):
    return json.loads((scratch.home / file).read_text())["permissions"]


def test_writes_every_target_the_same_way_each_time(scratch):
    set_rules(scratch, TEST, APPLY)
    sync(scratch, "--host", "all")
    first = [(scratch.home / file).read_bytes() for file in FILES]
    sync(scratch, "--check")
    for file in FILES:
        (scratch.home / file).unlink()
    sync(scratch, "--check", "--host", "all", status=1)
    sync(scratch, "--host", "all", cwd="/")
    assert [(scratch.home / file).read_bytes() for file in FILES] == first


def test_writes_only_for_the_agents_that_are_here(scratch):
    set_rules(scratch, TEST)
    assert "No agent" in sync(scratch).stdout
    (scratch.home / ".claude").mkdir()
    sync(scratch)
    assert [file for file in FILES if (scratch.home / file).exists()] == [CLAUDE]


def test_cursors_cli_follows_its_own_variable_and_then_xdgs(scratch):
    set_rules(scratch, APPLY)
    env = {"XDG_CONFIG_HOME": str(scratch.home / ".config")}
    sync(scratch, "--host", "cursor-cli", env=env)
    sync(scratch, "--host", "cursor-cli", env=env | {"CURSOR_CONFIG_DIR": str(scratch.home / "own")})
    for folder in (".config/cursor", "own"):
        assert "Shell(terraform:apply)" in permissions(scratch, f"{folder}/cli-config.json")["deny"]


def test_takes_back_its_own_entries_and_no_others(scratch):
    own = '{\r\n\t"model": "opus",\r\n\t"permissions": {\r\n\t\t"allow": ["Bash(npm test *)"]\r\n\t}\r\n}'
    file = scratch.write(CLAUDE, own)
    set_rules(scratch, TEST, APPLY, "{pattern: make, op: allow}")
    sync(scratch)
    assert permissions(scratch) == {"allow": ["Bash(npm test *)", "Bash(make)"],
                                    "deny": ["Bash(terraform apply *)"]}
    set_rules(scratch)
    sync(scratch)
    assert file.read_bytes() == own.encode()


@pytest.mark.parametrize("flag, status", [("--dry-run", 0), ("--check", 1)])
def test_shows_a_diff_and_writes_nothing(scratch, flag, status):
    file = scratch.write(CLAUDE, "{}\n")
    set_rules(scratch, APPLY)
    added = [line for line in sync(scratch, flag, status=status).stdout.splitlines() if line.startswith("+")]
    assert any("Bash(terraform apply *)" in line for line in added)
    assert file.read_text() == "{}\n" and not (scratch.home / ".local/state/ambit/sync").exists()


def test_filters_a_file_and_takes_back_what_it_added_earlier(scratch):
    set_rules(scratch, TEST, APPLY)
    first = sync(scratch, "--host", "claude", "--stdout", stdin='{"model": "opus"}').stdout
    assert json.loads(first)["permissions"]["allow"] == ["Bash(npm test *)"]
    set_rules(scratch, APPLY)
    for _ in range(2):  # chezmoi also runs a filter only to show its diff.
        second = sync(scratch, "--host", "claude", "--stdout", stdin=first).stdout
        assert json.loads(second) == {"model": "opus", "permissions": {"deny": ["Bash(terraform apply *)"]}}
    assert not (scratch.home / CLAUDE).exists()
    assert sync(scratch, "--host", "claude", "--stdout", stdin="{", status=65).stdout == ""


def test_a_damaged_file_is_left_alone_and_the_others_are_written(scratch):
    text = '{"permissions": {"allow": ["Bash(ls)",]}}'
    file = scratch.write(CLAUDE, text)
    (scratch.home / ".codex").mkdir()
    set_rules(scratch, APPLY)
    assert "settings.json:1:38: there is a trailing comma" in sync(scratch, status=65).stderr
    assert file.read_text() == text and (scratch.home / FILES[1]).exists()


def test_a_policy_that_does_not_load_changes_nothing(scratch):
    set_rules(scratch, APPLY)
    sync(scratch, "--host", "claude")
    set_rules(scratch, "{pattern: terraform apply, op: denied}")
    sync(scratch, status=65)
    assert permissions(scratch) == {"deny": ["Bash(terraform apply *)"]}


def test_a_project_gets_its_own_rules_and_its_allows_need_trust(scratch):
    set_rules(scratch, "{pattern: personal, op: allow}")
    set_rules(scratch, TEST, APPLY, file="project/.ambit/policy.yaml")
    sync(scratch, "--project", "--host", "claude")
    assert permissions(scratch, "project/" + CLAUDE) == {"deny": ["Bash(terraform apply *)"]}
    assert scratch.ambit("trust", "--yes").returncode == 0
    sync(scratch, "--project", "--host", "claude")
    assert permissions(scratch, "project/" + CLAUDE)["allow"] == ["Bash(npm test *)"]
    sync(scratch, "--host", "claude")
    assert permissions(scratch) == {"allow": ["Bash(personal)"]}
    assert "no rules from a project" in sync(scratch, "--project", "--host", "zed", status=64).stderr


def test_a_projects_allow_does_not_overrule_the_users_deny_in_opencode(scratch):
    set_rules(scratch, "{pattern: tool drop, op: deny}")
    set_rules(scratch, "{pattern: tool *, op: allow}", TEST, file="project/.ambit/policy.yaml")
    scratch.ambit("trust", "--yes")
    sync(scratch, "--host", "opencode")
    sync(scratch, "--host", "opencode", "--project")
    written = json.loads((scratch.project / "opencode.json").read_text())["permission"]["bash"]
    assert "tool *" not in written and written["npm test *"] == "allow"


def test_the_hook_makes_the_asks_for_hazards_needless(scratch):
    set_rules(scratch, "{pattern: git *, op: allow}")
    sync(scratch, "--host", "claude")
    assert "Bash(git reset --hard*)" in permissions(scratch)["ask"]
    assert scratch.ambit("init", "--yes").returncode == 0
    sync(scratch)
    assert permissions(scratch) == {"allow": ["Bash(git *)"]}
    sync(scratch, "--check", "--no-hook", status=1)


def test_codex_gets_allows_only_on_request(scratch):
    set_rules(scratch, TEST)
    assert "--lift-sandbox" in sync(scratch, "--host", "codex").stdout
    assert not (scratch.home / FILES[1]).exists()
    sync(scratch, "--host", "codex", "--lift-sandbox")
    assert 'pattern=["npm", "test"], decision="allow"' in (scratch.home / FILES[1]).read_text()
    sync(scratch, "--host", "codex")
    assert not (scratch.home / FILES[1]).exists()


def test_vs_codes_rules_can_go_into_cursors_settings(scratch):
    file = scratch.write(".config/Cursor/User/settings.json", '{\n  // Mine\n  "editor.fontSize": 14,\n}\n')
    set_rules(scratch, TEST)
    sync(scratch, "--host", "vscode", "--file", file)
    assert "// Mine" in file.read_text() and '"/^npm test( |$)/": true' in file.read_text()


@pytest.mark.parametrize("args, words", [(["--host", "hermes"], "command_allowlist"),
                                         (["--host", "emacs"], "choose from claude"),
                                         (["--stdout"], "needs one --host")])
def test_says_why_it_cannot(scratch, args, words):
    assert words in sync(scratch, *args, status=64).stderr


def test_imports_hand_written_rules_and_lists_the_dead_ones(scratch):
    scratch.write(CLAUDE, '{"permissions": {"allow": ["Bash(make:*)",\n"Write(src/**)"]}}')
    set_rules(scratch, APPLY)
    sync(scratch)
    run = scratch.ambit("import")
    assert run.stdout == "rules:\n  - {pattern: make *, op: allow}\n"
    assert run.stderr.startswith("~/.claude/settings.json:2: left out allow `Write(src/**)`")
    assert scratch.ambit("import", "--write").returncode == 0
    assert "imported.yaml" in scratch.ambit("policy", "show").stdout
    scratch.write(CLAUDE, "{}")
    assert "is there already" in scratch.ambit("import", "--write").stderr


@pytest.mark.parametrize("file", FILES)
def test_tells_a_files_host_from_its_content(scratch, file):
    set_rules(scratch, TEST)
    sync(scratch, "--host", "all", "--lift-sandbox")
    original = scratch.home / file
    copy = scratch.write("copy" + original.suffix, original.read_text().replace(" ambit sync", ""))
    assert "  - {pattern: npm test *, op: allow}\n" in scratch.ambit("import", copy).stdout
