"""`ambit role`, and roles in the hook."""
import json
import re
import tomllib

import pytest
import yaml

from hook_support import HOSTS, answer, hook

POLICY = ".config/ambit/policy.yaml"
AGENT = ".claude/agents/review-agent.md"


def write(scratch, *words, status=0):
    run = scratch.ambit("role", "write", *words)
    assert run.returncode == status, run
    return run


def front_matter(file):
    return yaml.safe_load(file.read_text().split("---\n")[1])


def test_list_has_the_built_in_roles_and_the_users(scratch):
    scratch.write(POLICY, "roles: {scout: {tools: [Read]}}")
    for _ in range(2):  # The second comes from the cache.
        names = [line.split()[0] for line in scratch.ambit("role", "list").stdout.splitlines()]
        assert names == ["research", "plan", "code", "review", "docs", "scout"]


def test_show_says_what_enforces_each_limit(scratch):
    def row(role, limit):
        rows = [re.split(r"  +", line) for line in scratch.ambit("role", "show", role).stdout.splitlines()]
        return dict(zip(*(next(row for row in rows if row[0] == first) for first in ("Limit", limit))))

    assert row("docs", "no other writes") == {
        "Limit": "no other writes", "claude": "hook", "codex": "hook", "gemini": "nothing",
        "opencode": "hook", "copilot": "hook", "zed": "nothing", "ambit run": "kernel"}
    assert row("review", "no shell")["claude"] == "tool list, hook"
    assert set(row("code", "no network in the shell").values()) == {"no network in the shell", "nothing"}


def test_write_binds_the_agent_and_a_name_alone_does_not(scratch):
    assert answer(scratch, "claude", "touch a", agent_type="review-agent") == "allow"
    assert "+  review-agent: review" in write(scratch, "review", "--host", "claude", "--dry-run").stdout
    assert not (scratch.home / ".claude").exists() and not (scratch.home / ".config").exists()
    write(scratch, "review", "--host", "claude")
    write(scratch, "docs", "--host", "claude")
    assert "Wrote" not in write(scratch, "review", "--host", "claude").stdout
    assert front_matter(scratch.home / AGENT)["tools"] == "Read, Glob, Grep"
    for agent, said in [("review-agent", "deny"), ("docs-agent", "deny"), ("review", "allow")]:
        assert answer(scratch, "claude", "touch a", agent_type=agent) == said


def test_a_description_stays_text_on_every_host(scratch):
    description = 'Says "yes": #1\n---\ntools: Bash\n\\ é\x7f\x1b'
    scratch.write(POLICY, json.dumps({"roles": {"odd": {"tools": ["Read"], "description": description}}}))
    write(scratch, "odd",
          *(f"--host={host}" for host in ("claude", "codex", "gemini", "opencode", "copilot")))
    files = list(scratch.home.glob("**/odd-agent.*"))
    assert len(files) == 5
    for file in files:
        agent = tomllib.loads(file.read_text()) if file.suffix == ".toml" else front_matter(file)
        assert agent["description"] == description


def test_opencodes_agent_only_takes_away(scratch):
    write(scratch, "code", "--host", "opencode")
    permission = front_matter(scratch.home / ".config/opencode/agents/code-agent.md")["permission"]
    assert permission == dict.fromkeys(["webfetch", "websearch", "codesearch", "task", "*_*"], "deny")


def test_a_zed_profile_joins_the_other_settings(scratch):
    file = scratch.write(".config/zed/settings.json",
                         '// Mine\n{"agent": {"profiles": {"own": {"name": "Own"}}}}')
    assert 'nothing enforces "no other writes"' in write(scratch, "docs", "--host", "zed").stderr
    write(scratch, "docs", "--host", "zed")
    write(scratch, "docs", "--host", "zed", "--as", "own", status=65)
    profiles = json.loads(file.read_text().removeprefix("// Mine\n"))["agent"]["profiles"]
    assert profiles["own"] == {"name": "Own"} and not profiles["docs-agent"]["enable_all_context_servers"]
    assert profiles["docs-agent"]["tools"]["edit_file"] and not profiles["docs-agent"]["tools"]["terminal"]


def test_nobody_elses_agent_or_entry_is_replaced_unasked(scratch):
    file = scratch.write(AGENT, "mine")
    assert "--force" in write(scratch, "review", "--host", "claude", status=65).stderr
    assert file.read_text() == "mine" and not (scratch.home / ".config").exists()
    write(scratch, "review", "--host", "claude", "--force")
    rebound = write(scratch, "code", "--host=claude", "--as=review-agent", status=65)
    assert "has the role review" in rebound.stderr


@pytest.mark.parametrize("text, status", [("\ufeffagents:\r\n  a: code", 0), ("# None yet\n", 0),
                                          ("agents: {a: code}\n", 65),
                                          ("agents:\n  a: code\ndata:\n  b: 1\n", 65)])
def test_an_entry_is_added_to_an_edited_file_or_nothing_changes(scratch, text, status):
    file = scratch.write(".config/ambit/agents.yaml", text)
    write(scratch, "review", "--host", "claude", status=status)
    assert file.read_bytes().startswith(text.encode()) and (b"review" in file.read_bytes()) == (status == 0)


def test_a_projects_agent_is_bound_in_the_project_only_if_that_is_trusted(scratch):
    write(scratch, "review", "--host", "claude", "--project")
    assert (scratch.project / AGENT).exists()
    assert answer(scratch, "claude", "touch a", agent_type="review-agent") == "deny"
    scratch.write("project/.ambit/more.yaml", "mode: 7777")
    assert "ambit trust" in write(scratch, "docs", "--host", "claude", "--project", status=65).stderr


@pytest.mark.parametrize("words", [["reveiw", "--host", "claude"], ["review"], ["review", "--host", "emacs"],
                                   ["review", "--host", "claude", "--as", "../a"],
                                   ["review", "--host", "zed", "--project"]])
def test_bad_arguments_write_nothing(scratch, words):
    write(scratch, *words, status=64)
    assert [path.name for path in scratch.home.iterdir()] == ["project"]


def test_flags_say_what_they_cannot_hold(scratch):
    run = scratch.ambit("role", "flags", "review")
    assert run.stdout == "--tools Read,Glob,Grep --disallowedTools mcp__* --strict-mcp-config\n"
    assert not run.stderr
    assert "AMBIT_ROLE=docs" in scratch.ambit("role", "flags", "docs").stderr


@pytest.mark.parametrize("host", HOSTS)
def test_ambit_role_holds_on_every_host_and_a_mistyped_one_denies(scratch, host):
    said, reason = hook(scratch, host, "touch a", env={"AMBIT_ROLE": "review"})
    assert said == "deny" and "review role" in reason and "approve" not in reason
    assert "not defined" in hook(scratch, host, "ls", env={"AMBIT_ROLE": "reveiw"})[1]


def test_check_takes_a_role(scratch):
    for role, status in [("code", 0), ("review", 2), ("x", 64)]:
        assert scratch.ambit("check", "--role", role, "ls").returncode == status
