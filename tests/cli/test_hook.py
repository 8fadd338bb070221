import concurrent.futures
import json
import re
import time

import pytest

from hook_support import ALLOWED, BEYOND, DENIED, HAZARD, HOSTS, UNKNOWN, answer, hook, payload, read_reply

PATCH = "*** Begin Patch\n*** Add File: a.txt\n+a\n*** {}\n*** End Patch"


@pytest.fixture(autouse=True)
def secret_file(scratch):
    scratch.write("project/.env", "KEY=placeholder\n")


def policy(scratch, text):
    scratch.write(".config/ambit/policy.yaml", text)


@pytest.mark.parametrize("host, expected", {
    "claude": "allow nothing ask deny",
    "codex": "nothing nothing code deny",
    "gemini": "nothing nothing code deny",
    "opencode": "allow nothing code deny",
    "copilot": "nothing nothing ask deny",
    "cursor": "nothing nothing code deny",
}.items())
def test_each_host_gets_only_answers_that_it_honours(scratch, host, expected):
    assert [answer(scratch, host, call) for call in (ALLOWED, UNKNOWN, BEYOND, DENIED)] == expected.split()


@pytest.mark.parametrize("mode, expected", {
    "default": "allow ask ask ask ask deny",
    "acceptEdits": "allow ask ask ask ask deny",
    "plan": "allow ask ask ask ask deny",
    "auto": "nothing nothing nothing ask ask deny",
    "bypassPermissions": "nothing nothing ask ask ask deny",
    "dontAsk": "nothing ask ask ask ask deny",
    "aModeOfTheFuture": "nothing ask ask ask ask deny",
}.items())
def test_what_is_said_follows_the_hosts_mode(scratch, mode, expected):
    scratch.write("project/notes.md", "the only copy")
    calls = [ALLOWED, BEYOND, HAZARD, "rm notes.md", "echo {} > .claude/settings.json", DENIED]
    assert [answer(scratch, "claude", call, permission_mode=mode) for call in calls] == expected.split()


@pytest.mark.parametrize("mode", ["auto", "bypassPermissions"])
@pytest.mark.parametrize("text, call, expected", [
    ('mode: "0447"', BEYOND, "ask"),
    ("beyond: deny", BEYOND, "deny"),
    ("unknown: ask", UNKNOWN, "ask"),
    ("rules: [{pattern: ls, op: ask}]", ALLOWED, "ask"),
    ("rules: [", ALLOWED, "ask"),
])
def test_what_the_user_set_holds_in_every_mode(scratch, mode, text, call, expected):
    policy(scratch, text)
    assert answer(scratch, "claude", call, permission_mode=mode) == expected


def test_unattended_allows_under_dont_ask_but_stays_silent_on_tools_without_effect(scratch):
    policy(scratch, "unattended: true")
    calls = [ALLOWED, UNKNOWN, ("Skill", {"skill": "x"}), ("Agent", {"subagent_type": "x"})]
    said = [answer(scratch, "claude", call, permission_mode="dontAsk") for call in calls]
    assert said == ["allow", "deny", "nothing", "nothing"]


CLAUDE_ALLOWS_GIT = '{"permissions": {"allow": ["Bash(git *)"]}}'
OPENCODE_ALLOWS_GIT = '{"permission": {"bash": {"git *": "allow"}}}'


@pytest.mark.parametrize("host, file, text, stopped", [
    ("claude", ".claude/settings.json", CLAUDE_ALLOWS_GIT, "ask"),
    ("claude", "project/.claude/settings.local.json", CLAUDE_ALLOWS_GIT, "ask"),
    ("codex", ".codex/rules/default.rules", 'prefix_rule(pattern=["git"])', "code"),
    ("gemini", ".gemini/policies/mine.toml",
     '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "git"\ndecision = "allow"\npriority = 1', "code"),
    ("opencode", ".config/opencode/opencode.json", OPENCODE_ALLOWS_GIT, "code"),
    ("copilot", ".copilot/permissions-config.json", """{"locations": {"$PROJECT": {"tool_approvals": [
        {"kind": "commands", "commandIdentifiers": ["git push"]}]}}}""", "ask"),
    ("cursor", ".cursor/permissions.json", '{"terminalAllowlist": ["git"]}', "code"),
    ("cursor", ".cursor/cli-config.json", '{"permissions": {"allow": ["Shell(git)"]}}', "code"),
])
def test_a_native_allow_silences_only_the_default_mode(scratch, host, file, text, stopped):
    scratch.write(file, text.replace("$PROJECT", str(scratch.project)))
    assert answer(scratch, host, BEYOND) == "nothing"
    for command in (f"{BEYOND}; touch ~/a", "touch ~/a", "git push --force origin feature"):
        assert answer(scratch, host, command) == stopped
    policy(scratch, 'mode: "0447"')
    assert answer(scratch, host, BEYOND) == stopped


def test_a_repositorys_allow_does_not_silence_an_agent_that_would_not_ask(scratch):
    scratch.write("project/opencode.json", OPENCODE_ALLOWS_GIT)
    assert answer(scratch, "opencode", BEYOND) == "code"


def test_a_linked_worktree_has_the_native_allows_of_its_main_checkout(scratch):
    scratch.git("commit", "--allow-empty", "-m", "Start")
    scratch.git("worktree", "add", "../linked")
    scratch.write("project/.claude/settings.local.json", CLAUDE_ALLOWS_GIT)
    assert answer(scratch, "claude", BEYOND, cwd=str(scratch.home / "linked")) == "nothing"


@pytest.mark.parametrize("host, tool, path, expected", [
    ("claude", "Write", ".claude/plans/a.md", "nothing"),
    ("claude", "Edit", ".claude/projects/-app/memory/MEMORY.md", "nothing"),
    ("claude", "Write", ".claude/plans/../CLAUDE.md", "ask"),
    ("claude", "Write", ".claude/projects/-app/session.jsonl", "ask"),
    ("claude", "Write", ".gemini/tmp/app/s/plans/a.md", "ask"),
    ("gemini", "write_file", ".gemini/tmp/app/s/plans/a.md", "nothing"),
])
def test_an_agents_own_plans_and_memories_are_left_to_it(scratch, host, tool, path, expected):
    assert answer(scratch, host, (tool, {"file_path": f"{scratch.home}/{path}"})) == expected


def test_leaving_the_hosts_sandbox_keeps_its_prompt(scratch):
    call = ("Bash", {"command": ALLOWED, "dangerouslyDisableSandbox": True})
    assert answer(scratch, "claude", call) == "nothing"


@pytest.mark.parametrize("host, tool, arguments, expected", [
    ("claude", "Read", {"file_path": "README.md"}, "allow"),
    ("claude", "Read", {"file_path": ".env"}, "ask"),
    ("claude", "Grep", {"pattern": "KEY", "path": ".env"}, "ask"),
    ("claude", "Grep", {"pattern": "KEY", "path": "~/.aws/credentials"}, "ask"),
    ("claude", "Glob", {"pattern": "**/*.py"}, "allow"),
    ("claude", "Write", {"file_path": "/etc/hosts", "content": ""}, "ask"),
    ("claude", "NotebookEdit", {"notebook_path": "a.ipynb"}, "allow"),
    ("claude", "Monitor", {"command": DENIED}, "deny"),
    ("claude", "Monitor", {"ws": {"url": "ws://example.com"}}, "nothing"),
    ("claude", "WebFetch", {"url": "https://example.com"}, "allow"),
    ("claude", "mcp__notes__get", {}, "nothing"),
    ("claude", "PowerShell", {"command": "ls"}, "nothing"),
    ("codex", "apply_patch", {"command": PATCH.format("Update File: b.txt")}, "nothing"),
    ("codex", "apply_patch", {"command": PATCH.format("Move to: .git/hooks/pre-commit")}, "code"),
    ("codex", "apply_patch", {"command": PATCH.format("Delete File: .env")}, "code"),
    ("gemini", "run_shell_command", {"command": "touch a", "dir_path": "/etc"}, "code"),
    ("gemini", "write_file", {"file_path": "/etc/hosts"}, "code"),
    ("opencode", "bash", {"command": "touch a", "workdir": "/srv/other"}, "code"),
    ("opencode", "read", {"filePath": ".env"}, "code"),
    ("copilot", "create", {"path": "/etc/hosts"}, "ask"),
    ("copilot", "grep", {"pattern": "KEY", "paths": ["src", ".env"]}, "ask"),
    ("copilot", "bash", json.dumps({"command": DENIED}), "deny"),
    ("cursor", "Delete", {"file_path": ".env"}, "code"),
])
def test_tools_are_judged_by_what_they_touch(scratch, host, tool, arguments, expected):
    assert answer(scratch, host, (tool, arguments)) == expected


@pytest.mark.parametrize("host, call, more", [
    ("claude", ("mcp__my_notes__drop", {}), {}),
    ("gemini", ("mcp_my_notes_drop", {}), {"mcp_context": {"server_name": "my_notes", "tool_name": "drop"}}),
    ("opencode", ("my_notes_drop", {}), {"servers": ["my", "my_notes"]}),
    ("copilot", ("my_notes-drop", {}), {}),
    ("gemini", ("web_fetch", {"prompt": "Compare https://example.com and (https://bad.example/a)."}), {}),
])
def test_one_rule_binds_every_hosts_spelling(scratch, host, call, more):
    policy(scratch, """rules: [{kind: mcp, pattern: my_notes__drop, op: deny},
                               {kind: fetch, pattern: bad.example, op: deny}]""")
    assert answer(scratch, host, call, **more) == "deny"


def test_a_rule_says_where_a_copilot_tools_server_ends(scratch):
    policy(scratch, """{unknown: ask, rules: [{kind: mcp, pattern: my-docs__drop-all, op: deny},
                                              {kind: mcp, pattern: my-docs__get-page, op: allow}]}""")
    said = [answer(scratch, "copilot", (f"my-docs-{tool}", {})) for tool in ("drop-all", "get-page", "put-page")]
    assert said == ["deny", "nothing", "ask"]


def test_the_project_variable_cannot_widen_the_workspace_or_drop_the_projects_rules(scratch):
    scratch.write("project/.ambit/policy.yaml", "rules: [{pattern: ls, op: deny}]")
    env = {"CLAUDE_PROJECT_DIR": "/home/dev/other"}
    assert answer(scratch, "claude", "touch /home/dev/other/a", env=env) == "ask"
    assert answer(scratch, "claude", ALLOWED, env=env) == "deny"


def test_the_project_variable_counts_when_the_transcript_bears_it_out(scratch):
    call = ("Write", {"file_path": "/work-area/app/a.txt"})
    more = {"env": {"CLAUDE_PROJECT_DIR": "/work-area/app"}, "cwd": "/work-area/app/src"}
    assert answer(scratch, "claude", call, transcript_path="/t/-work-area-app/s.jsonl", **more) == "allow"
    assert answer(scratch, "claude", call, transcript_path="/t/-work-area-ape/s.jsonl", **more) == "ask"


def test_codex_cannot_choose_its_workspace_by_running_elsewhere(scratch):
    transcript = str(scratch.write("rollout.jsonl", ""))
    assert answer(scratch, "codex", "touch a", cwd="/work-area/app", transcript_path=transcript) == "code"
    assert answer(scratch, "codex", "touch a", cwd="/work-area/app", transcript_path=None, turn_id="t") == "code"


def test_a_file_made_during_the_conversation_may_be_deleted(scratch):
    scratch.write("project/old.md", "from before")
    time.sleep(0.05)  # Birth times come from a coarse clock.
    transcript = str(scratch.write("transcript.jsonl", ""))
    time.sleep(0.05)
    scratch.write("project/new.md", "the agent's own")
    said = [answer(scratch, "claude", f"rm {name}.md", transcript_path=transcript) for name in ("new", "old")]
    assert said == ["allow", "ask"]


def test_copilot_and_cursor_are_recognised_at_claude_codes_hook(scratch):
    def say(text, *args):
        return scratch.ambit(*args, stdin=text, env={"CLAUDE_PROJECT_DIR": str(scratch.project)}).stdout

    def from_copilot(command):
        return json.dumps({"hook_event_name": "PreToolUse", "timestamp": "2027-01-02T16:42:54.950Z",
                           "cwd": str(scratch.project), "tool_name": "Bash",
                           "tool_input": {"command": command}})

    assert say(from_copilot(ALLOWED), "hook", "claude") == ""
    assert read_reply("claude", say(from_copilot(DENIED)))[0] == "deny"
    assert say(payload("cursor", scratch.project, ALLOWED), "hook", "claude") == "{}\n"
    assert read_reply("cursor", say(payload("cursor", scratch.project, BEYOND)))[0] == "deny"


def test_other_events_are_never_allowed(scratch):
    def say(event, command):
        text = payload("claude", scratch.project, command, hook_event_name=event)
        return scratch.ambit("hook", "claude", stdin=text).stdout

    assert say("PermissionRequest", ALLOWED) == say("PostToolUse", DENIED) == ""
    reply = json.loads(say("PermissionRequest", DENIED))
    assert reply["hookSpecificOutput"]["decision"]["behavior"] == "deny"


@pytest.mark.parametrize("host", HOSTS)
def test_a_bad_payload_blocks_with_a_reason(scratch, host):
    whole = payload(host, scratch.project, ALLOWED)
    for text in ["", "[]", whole[:-9], whole.replace(f'"{ALLOWED}"', "7"), "[" * 100_000]:
        said, reason = read_reply(host, scratch.ambit("hook", host, stdin=text).stdout)
        assert said == "deny" and "could not judge" in reason


def test_input_past_the_limits_is_refused(scratch):
    assert "1 MiB" in hook(scratch, "claude", "echo " + "a" * 2**20)[1]
    assert "64 MiB" in hook(scratch, "claude", ("Write", {"file_path": "a", "content": "a" * 2**26}))[1]


def code_for(scratch, host, call):
    return re.search(r"`ambit approve (\w+)`", hook(scratch, host, call)[1])[1]


def test_a_code_clears_that_exact_call_once(scratch):
    code = code_for(scratch, "codex", BEYOND)
    assert BEYOND in scratch.ambit("approve", code).stdout
    assert scratch.ambit("approve", code).returncode == 66
    assert answer(scratch, "codex", BEYOND + "2") == answer(scratch, "gemini", BEYOND) == "code"
    assert answer(scratch, "codex", BEYOND, cwd=str(scratch.home)) == "code"
    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        said = pool.map(lambda _: answer(scratch, "codex", BEYOND), range(8))
    assert sorted(said) == ["code"] * 7 + ["nothing"]


def test_a_code_for_a_write_covers_its_content(scratch):
    def write(content):
        return "write_file", {"file_path": "/etc/hosts", "content": content}

    scratch.ambit("approve", code_for(scratch, "gemini", write("a")))
    assert [answer(scratch, "gemini", write(content)) for content in "ba"] == ["code", "nothing"]


def test_a_code_passes_both_of_cursors_hooks(scratch):
    scratch.ambit("approve", code_for(scratch, "cursor", BEYOND))
    text = payload("cursor", scratch.project, BEYOND)
    assert [scratch.ambit("hook", name, stdin=text).stdout for name in ("cursor", "claude")] == ["{}\n"] * 2


def test_an_approval_expires_and_clears_no_deny(scratch):
    code = code_for(scratch, "codex", BEYOND)
    scratch.ambit("approve", code)
    policy(scratch, "rules: [{pattern: git push, op: deny}]")
    assert answer(scratch, "codex", BEYOND) == "deny"
    policy(scratch, "")
    record = scratch.home / f".local/state/ambit/approvals/{code}.approved"
    fields = json.loads(record.read_text())
    record.write_text(json.dumps(fields | {"expires": fields["expires"] - 5 * 60_000}))
    assert answer(scratch, "codex", BEYOND) == "code"


def test_an_agent_cannot_approve(scratch):
    code = code_for(scratch, "codex", BEYOND)
    assert answer(scratch, "codex", f"ambit approve {code}") == "deny"
    assert scratch.ambit("approve", code, env={"CODEX_THREAD_ID": "t"}).returncode == 64
    forged = PATCH.format(f"Add File: {scratch.home}/.local/state/ambit/approvals/{code}.approved")
    assert answer(scratch, "codex", ("apply_patch", {"command": forged})) != "nothing"
    assert answer(scratch, "codex", BEYOND) == "code"
