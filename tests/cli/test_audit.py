"""ambit audit: its outputs, exit statuses, fixes and silences. tests/audit covers what each check finds."""
import json
import os
import re

import pytest
import yaml

from conftest import ROOT

SETTINGS = "project/.claude/settings.json"
TOKEN = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


def settings(allow=(), deny=()):
    return json.dumps({"permissions": {"allow": list(allow), "deny": list(deny)}}, indent=2) + "\n"


def audit(scratch, *args, **options):
    return scratch.ambit("audit", "--project-only", *args, **options)


def report(scratch, *args, **options):
    return json.loads(audit(scratch, "--format", "json", *args, **options).stdout)


def test_a_sound_file_gives_only_its_count(scratch):
    scratch.write(SETTINGS, settings(["Bash(npm test)", "Bash(helper.sh:*)"], ["Read(.env)"]))
    assert audit(scratch).stdout == "No findings. Read 1 file with 3 rules; 0 skipped, 0 unreadable.\n"


def test_a_finding_looks_like_a_compilers(scratch):
    scratch.write(SETTINGS, settings(deny=["Write(.env)"]))
    assert audit(scratch).stdout.splitlines()[:5] == [
        ".claude/settings.json:5:7: error: this rule gives a path to Write, and only Edit rules take one "
        "[dead-rule]",
        '    "Write(.env)"',
        "    ^^^^^^^^^^^^^",
        "  It stops nothing.",
        "  Write instead: Edit(.env)"]


def test_json(scratch):
    scratch.write(SETTINGS, settings(["Bash(python3:*)"]))
    scratch.write("project/docs/SKILL.md", "")
    found = report(scratch)
    assert {"check": "dropped-in-auto", "severity": "warning", "file": ".claude/settings.json", "line": 4,
            "rule": "Bash(python3:*)", "legacy": "P1"}.items() <= found["findings"][0].items()
    assert {"read": 1, "rules": 1, "skipped": 1, "unreadable": 0}.items() <= found["coverage"].items()


def test_sarif(scratch):
    scratch.write("project/my app/.claude/settings.json", settings(["Bash(do)"]))
    run, = json.loads(audit(scratch, "--format", "sarif").stdout)["runs"]
    result, = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "dead-rule"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20app/.claude/settings.json"},
        "region": {"startLine": 4, "startColumn": 7}}


@pytest.mark.parametrize("allow, statuses", [
    (["Bash(npm test)"], [0, 0, 0]), (["Bash(git *)"], [0, 0, 1]), (["Bash(ls /home/ann)"], [0, 1, 1])])
def test_gates(scratch, allow, statuses):
    scratch.write(SETTINGS, settings(allow))
    gates = [], ["--check"], ["--check", "--strict"]
    assert [audit(scratch, *flags).returncode for flags in gates] == statuses


def test_an_empty_or_incomplete_audit_fails_a_gate(scratch):
    empty = audit(scratch, "--check")
    assert (empty.returncode, empty.stdout.split(".")[0]) == (2, "Nothing to audit")
    scratch.write(SETTINGS, settings())
    scratch.write("project/.claude/commands/c.md", "---\nallowed-tools: Bash\n---\n".encode("utf-16"))
    os.mkfifo(scratch.project / ".claude/commands/pipe.md")
    incomplete = audit(scratch, "--check")
    assert incomplete.returncode == 2 and "UTF-16" in incomplete.stdout and "incomplete" in incomplete.stdout
    assert audit(scratch).returncode == 0


def test_count(scratch):
    scratch.write(SETTINGS, settings(["Bash(do)", "Bash(done)"]))
    result = audit(scratch, "--count")
    assert (result.returncode, result.stdout) == (0, "2\n") and "Read 1 file" in result.stderr


@pytest.mark.parametrize("args", [
    ["--frob"], ["--format", "xml"], ["--explain", "nothing"], ["missing"], ["--dry-run"]])
def test_misuse_exits_with_2(scratch, args):
    result = audit(scratch, *args)
    assert result.returncode == 2 and result.stderr and not result.stdout


def test_the_root_is_never_guessed(scratch):
    scratch.write(SETTINGS, settings())
    assert audit(scratch, cwd=scratch.root).returncode == 2
    for variable in ("PERMISSION_HYGIENE_SCAN_ROOT", "PERMISSION_HYGIENE_FIXTURE_DIR", "CLAUDE_PROJECT_DIR"):
        found = report(scratch, cwd=scratch.root, env={variable: str(scratch.project)})
        assert found["coverage"]["read"] == 1


def test_the_users_settings_count_unless_left_out(scratch):
    scratch.write("elsewhere/settings.json", settings(["Bash(do)"]))
    moved = {"CLAUDE_CONFIG_DIR": str(scratch.home / "elsewhere")}
    assert "elsewhere/settings.json:4:7" in scratch.ambit("audit", env=moved).stdout
    assert "elsewhere/settings.json:4:7" in scratch.ambit("audit", "--user-only", env=moved).stdout
    assert report(scratch, env=moved)["findings"] == []


def test_a_worktree_shares_the_main_checkouts_local_file(scratch):
    scratch.git("commit", "-q", "--allow-empty", "-m", "Start")
    scratch.git("worktree", "add", "-q", "../linked")
    local = scratch.write("project/.claude/settings.local.json", settings(["Bash(do)"]))
    assert [one["file"] for one in report(scratch, cwd=scratch.home / "linked")["findings"]] == [str(local)]


def test_a_named_file_is_read_wherever_it_lies(scratch):
    scratch.write("project/copy.json", settings(["Bash(do)"]))
    scratch.write("project/docs/SKILL.md", "---\nallowed-tools: Bash\n---\n")
    findings = report(scratch, "copy.json", "docs/SKILL.md")["findings"]
    assert [one["check"] for one in findings] == ["dead-rule", "dropped-in-auto"]


def test_links_are_followed_once(scratch):
    scratch.write("shared/s/SKILL.md", "---\nallowed-tools: Bash\n---\n")
    skills = scratch.project / ".claude/skills"
    skills.mkdir(parents=True)
    (skills / "s").symlink_to(scratch.home / "shared/s")
    (skills / "again").symlink_to(scratch.home / "shared/s")
    (skills / "loop").symlink_to(skills)
    assert len(report(scratch)["findings"]) == 1


def test_bom_and_crlf_change_nothing(scratch):
    found = []
    for start, end in (("", "\n"), ("\ufeff", "\r\n")):
        scratch.write(SETTINGS, start + settings(["Bash(git *)"]).replace("\n", end))
        scratch.write("project/.claude/commands/c.md",
                      start + "---\nallowed-tools:\n  - Bash\n---\n".replace("\n", end))
        found.append(audit(scratch).stdout)
    assert found[0] == found[1] and "2 warnings" in found[0]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("flags", [[], ["--format", "json"], ["--format", "sarif"], ["--fix", "--dry-run"]])
def test_secrets_are_masked_everywhere(scratch, flags, indent):
    rules = [f'Bash(curl -H "Authorization: Bearer {TOKEN}" /home/ann/x *)', "Bash(do)",
             f"Bash(GH_TOKEN={TOKEN} git *)", f"Bash(GH_TOKEN={TOKEN} git log)",
             'Bash(PGPASSWORD="hunter2x" psql:*)', f"Write(x) {TOKEN}"]
    scratch.write(SETTINGS, json.dumps({"permissions": {"allow": rules}, "env": {"K": TOKEN}}, indent=indent))
    scratch.write("project/.claude/settings.local.json", '{"env": {"K": "%s" oops}}' % TOKEN)
    scratch.write("project/.vscode/settings.json",
                  '{"chat.tools.terminal.autoApprove": {"/( %s/": true}}' % TOKEN)
    result = audit(scratch, *flags)
    assert "secret-in-rule" in result.stdout
    assert TOKEN[-12:] not in result.stdout + result.stderr and TOKEN[:12] not in result.stdout
    assert "hunter2x" not in result.stdout + result.stderr


def test_rules_cannot_drive_the_terminal(scratch):
    scratch.write(SETTINGS, settings(["Write(\x1b[2J\u202e)"]).replace("\\u202e", "\u202e"))
    for flags in ([], ["--format", "json"]):
        assert not re.search("[\x1b\u202e]", audit(scratch, *flags).stdout)


def test_fix_grants_nothing_and_keeps_the_layout(scratch):
    before = settings(["Bash(do)", "Bash(git log:*)", "Bash(git log -1)", "Write(src/**)", "Bash(a * b:*)"],
                      ["Write(.env)", "Edit(/tmp/**)", "Read(/var/keys/**)", "WebFetch", "WebFetch"])
    file = scratch.write(SETTINGS, before)
    assert '-      "Bash(do)",' in audit(scratch, "--fix", "--dry-run").stdout and file.read_text() == before
    assert '+      "Edit(.env)",' in audit(scratch, "--fix").stdout
    after = settings(["Bash(git log:*)", "Write(src/**)", "Bash(a * b:*)"],
                     ["Edit(.env)", "Edit(/tmp/**)", "Read(/var/keys/**)", "WebFetch", "WebFetch"])
    assert file.read_text() == after
    assert "---" not in audit(scratch, "--fix").stdout and file.read_text() == after


def test_fix_leaves_a_voided_file_alone(scratch):
    text = '{"permissions": {"allow": ["Bash", "Bash(do)",]}}'
    file = scratch.write(SETTINGS, text)
    assert "voided-file" in audit(scratch, "--fix").stdout and file.read_text() == text


def test_a_silence_needs_a_reason_and_stops_the_fix(scratch):
    file = scratch.write(SETTINGS, settings(["Bash(do)", "Bash(done)"]))
    scratch.write("project/.ambit/audit-ignore", "- {check: dead-rule, rule: Bash(do)}\n")
    refused = audit(scratch)
    assert refused.returncode == 2 and "audit-ignore:1:3" in refused.stderr and "reason" in refused.stderr
    scratch.write("project/.ambit/audit-ignore",
                  "- {check: dead-rule, rule: Bash(do), file: .claude/*, reason: A relic}\n")
    assert [one["reason"] for one in report(scratch, "--fix")["silenced"]] == ["A relic"]
    assert file.read_text() == settings(["Bash(do)"]) and audit(scratch, "--strict").returncode == 0


def test_a_project_cannot_silence_the_users_findings(scratch):
    scratch.write(".claude/settings.json", settings(["Bash(do)"]))
    scratch.write("project/.ambit/audit-ignore", "- {check: dead-rule, reason: Never mind}\n")
    assert "[dead-rule]" in scratch.ambit("audit").stdout


def test_every_check_is_explained_from_the_manual(scratch):
    manual = (ROOT / "docs/audit.md").read_text()
    checks = json.loads(audit(scratch, "--format", "sarif").stdout)["runs"][0]["tool"]["driver"]["rules"]
    assert [check["id"] for check in checks] == re.findall(r"^### (.+)", manual, re.M)
    for check in checks:
        heading, *lines = audit(scratch, "--explain", check["id"]).stdout.splitlines()
        assert heading.startswith(check["id"]) and any(line.startswith("    ") for line in lines)
        assert all(line.strip() in manual for line in lines)


def test_the_pre_commit_hook_fails_on_an_error(scratch):
    hook, = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    scratch.write(SETTINGS, settings(deny=["Write(.env)"]))
    assert re.search(hook["files"], ".claude/settings.json") and not re.search(hook["files"], "src/main.c")
    assert scratch.ambit(*hook["entry"].split()[1:]).returncode == 1
