"""`ambit replay`: what it reads and what it reports. The commands here are only text."""
import json
import os
import pty
import subprocess

import pytest

import transcripts
from transcripts import Call, lines

HOSTS = ["claude", "codex", "gemini", "opencode", "copilot"]
TOKEN = "ghp_" + "a1B2" * 9


def install(scratch, host, calls, **options):
    return transcripts.install(host, calls, scratch.home, options.pop("cwd", scratch.project), **options)


def output(scratch, *args, **options):
    run = scratch.ambit("replay", *args, **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


def report(scratch, *args, **options):
    return json.loads(output(scratch, "--json", *args, **options))


def rows(scratch, *args):
    return {row["call"]: row for row in map(json.loads, output(scratch, "--calls", *args).splitlines())}


def commands(*texts):
    return lines({"command": text} for text in texts)


def snapshot(folder):
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}


@pytest.mark.parametrize("host", HOSTS)
def test_reads_each_agent_whether_found_or_named(scratch, host):
    file = install(scratch, host, ["ls", "frobnicate", Call("npm publish", refused=True), "rm -rf ~"])
    found = rows(scratch)
    assert {call: (row["verdict"], row["outcome"], row["count"]) for call, row in found.items()} == {
        "ls": ("allow", "ran", 1),
        "frobnicate": ("unknown", "ran", 1),
        "npm publish": ("ask", "refused", 1),
        "rm -rf ~": ("deny", "ran", 1),
    }
    assert {(row["agent"], row["project"], row["time"]) for row in found.values()} == {
        (host, str(scratch.project), transcripts.TIME)
    }
    assert rows(scratch, file) == rows(scratch, file.parent) == found


def test_changes_nothing(scratch):
    for host in HOSTS:
        install(scratch, host, ["touch made", "frobnicate a", "frobnicate a"])
    scratch.write(".config/ambit/policy.yaml", "rules: [{pattern: foo, op: ask}]")
    before = snapshot(scratch.home)
    assert report(scratch, "--suggest")["calls"] == 15
    assert snapshot(scratch.home) == before


def test_tallies_by_agent_project_and_day(scratch):
    other = scratch.write("other/file", "").parent
    install(scratch, "claude", ["ls", "ls", Call("git push", time="2027-01-03T23:30:00-01:00")])
    install(scratch, "codex", ["frobnicate"], cwd=other)
    found = report(scratch)
    assert found["verdicts"] == {"allow": 2, "unknown": 1, "ask": 1, "deny": 0}
    assert {
        key: [(tally["name"], tally["calls"]) for tally in found[key]]
        for key in ("agents", "projects", "days")
    } == {
        "agents": [("claude", 3), ("codex", 1)],
        "projects": [(str(scratch.project), 3), (str(other), 1)],
        "days": [("2027-01-02", 3), ("2027-01-04", 1)],
    }
    for options, count in [
        (["--host", "codex"], 1),
        (["--project", "."], 3),
        (["--since", "2027-01-03Z"], 1),
        (["--until", "2027-01-03Z"], 3),
    ]:
        os.utime(scratch.home / ".claude/projects/project/session.jsonl", (2e9, 2e9))
        assert report(scratch, *options)["calls"] == count


@pytest.mark.parametrize(
    "permissions, call, without, with_ambit",
    [
        ({}, "ls", 0, 0),
        ({}, "git add -A && git commit -m x", 1, 0),
        ({}, "frobnicate", 1, 1),
        ({}, Call(tool="TodoWrite", arguments={"todos": []}), 0, 0),
        ({}, Call(tool="Bash", arguments={"command": "ls", "dangerouslyDisableSandbox": True}), 1, 1),
        ({"allow": ["Bash(git *)"]}, "git push", 0, 0),
        ({"allow": ["Bash(npm *)"]}, "npm publish", 0, 1),
        ({"ask": ["Bash(git commit *)"]}, "git commit -m x", 1, 1),
        ({"deny": ["Bash(git push *)"]}, "git push origin", 0, 0),
    ],
)
def test_prompts_are_counted_against_the_native_rules(scratch, permissions, call, without, with_ambit):
    scratch.write("project/.claude/settings.json", json.dumps({"permissions": permissions}))
    install(scratch, "claude", [call])
    prompts = report(scratch)["prompts"]
    assert (prompts["without_ambit"], prompts["with_ambit"]) == (without, with_ambit)
    assert (prompts["spared"], prompts["added"]) == (without > with_ambit, with_ambit > without)


def test_claims_no_saving_where_a_hook_cannot_skip_a_prompt_or_refuses_the_call(scratch):
    install(scratch, "gemini", ["git commit -m x"])
    install(scratch, "claude", ["rm -rf ~"])
    found = report(scratch)
    assert (found["prompts"]["without_ambit"], found["prompts"]["spared"]) == (2, 0)
    assert [(cause["subject"], cause["cause"]) for cause in found["causes"]] == [("Gemini CLI", "agent")]


def test_lists_risky_calls_that_ran_and_marks_what_rests_on_files(scratch):
    scratch.write("project/notes.md", "kept")
    scratch.git("add", ".")
    scratch.git("commit", "-m", "Start")
    scratch.write("project/notes.md", "changed")
    install(
        scratch,
        "claude",
        ["git reset --hard", "git reset --hard", "rm -rf ~", "git push", Call("npm publish", refused=True)],
    )
    risky = report(scratch)["risky"]
    assert risky["calls"] == 3
    assert [(row["call"], row["count"]) for row in risky["rows"]] == [
        ("rm -rf ~", 1),
        ("git reset --hard", 2),
    ]
    assert risky["rows"][1]["depends_on_files"] and "depends_on_files" not in rows(scratch)["npm publish"]
    assert "2 times, depends on today's files" in output(scratch)


def test_a_remembered_search_gives_the_verdict_of_a_fresh_one(scratch):
    scratch.write("project/app/.env", "API_KEY=value")
    texts = [
        "grep -r other .",
        "grep -r KEY .",
        "grep -r KEY --exclude-dir app .",
        "rg KEY",
        "rg --hidden KEY",
        "grep -r KEY app",
        "mkdir new && cp app/.env new && grep -r KEY new",
    ]
    found = rows(scratch, scratch.write("list.jsonl", commands(*texts)), "--jobs", 1)
    fresh = [json.loads(scratch.ambit("check", "--json", text).stdout)["verdict"] for text in texts]
    assert [found[text]["verdict"] for text in texts] == fresh
    assert fresh[:5] == ["allow", "ask", "allow", "allow", "ask"]


def test_ranks_causes_by_command(scratch):
    texts = [f"gh pr comment {n} --body hi" for n in range(3)] + [
        "npm publish",
        "frobnicate",
        "frobnicate",
        "ls",
    ]
    causes = report(scratch, "-", stdin=commands(*texts))["causes"]
    assert [(cause["subject"], cause["prompts"]) for cause in causes[:2]] == [
        ("gh pr comment", 3),
        ("frobnicate", 2),
    ]
    assert [cause["cause"] for cause in causes] == ["beyond-mode", "unknown", "soft-hazard"]


@pytest.mark.parametrize("host", ["claude", "codex", "gemini", "copilot"])
def test_a_resumed_session_and_a_file_named_twice_count_once(scratch, host):
    old = [Call("ls"), Call("ls")]
    file = install(scratch, host, old, session="old")
    install(scratch, host, [*old, Call("ls")], session="new")
    (scratch.home / "link.jsonl").symlink_to(file)
    assert report(scratch)["calls"] == 3
    assert report(scratch, scratch.home, file, scratch.home / "link.jsonl")["calls"] == 3


def test_a_local_models_short_ids_are_no_copies(scratch):
    for hour in 10, 11:
        calls = [Call("ls", id="call_0", time=f"2027-01-02T{hour}:0{minute}:00Z") for minute in (0, 1)]
        install(scratch, "claude", calls, session=str(hour))
    assert report(scratch)["calls"] == 4


def test_the_log_counts_only_for_sessions_without_a_transcript(scratch):
    for session, command in ("kept", "ls"), ("expired", "git push"):
        scratch.ambit(
            "hook",
            "claude",
            stdin=json.dumps(
                {
                    "session_id": session,
                    "cwd": str(scratch.project),
                    "hook_event_name": "PreToolUse",
                    "permission_mode": "default",
                    "tool_name": "Bash",
                    "tool_input": {"command": command},
                }
            ),
        )
    install(scratch, "claude", ["ls"], session="kept")
    assert {call: row["count"] for call, row in rows(scratch).items()} == {"ls": 1, "git push": 1}
    assert report(scratch, scratch.home / ".local/state/ambit/log.jsonl")["calls"] == 2


def test_a_call_that_two_hooks_logged_counts_once(scratch):
    payload = {"sessionId": "s", "session_id": "s", "timestamp": 1, "cwd": str(scratch.project)}
    own = {"toolName": "bash", "toolArgs": {"command": "ls"}}
    borrowed = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}}
    for hook, fields in [("copilot", own), ("claude", borrowed)] * 2:
        scratch.ambit("hook", hook, stdin=json.dumps(payload | fields))
    assert len(scratch.ambit("log", "--json").stdout.splitlines()) == 4
    assert report(scratch)["calls"] == 2


def test_skips_and_counts_bad_lines(scratch):
    file = install(
        scratch, "claude", ["ls", Call("pwd", output="half an emoji: \ud83d"), Call(tool="Read"), "date"]
    )
    good = file.read_bytes()
    file.write_bytes(
        b"\0\0junk\n" + b"[" * 100_000 + b'\n{"type":"new-kind"}\n\n' + b"x" * (17 << 20) + b"\n" + good[:-20]
    )
    for paths in [], [file]:
        found = report(scratch, *paths)
        assert (found["calls"], found["skipped_lines"]) == (3, 5)
        assert found["notes"] == [
            f"Skipped 5 bad lines, such as {file}:1: not valid JSON: The document is empty."
        ]
    assert {call: row["outcome"] for call, row in rows(scratch).items()} == {
        "ls": "ran",
        "pwd": "ran",
        "date": "unknown",
    }


def test_a_list_of_commands(scratch):
    scratch.write("project/sub/file", "")
    text = lines(
        [
            {"note": "first"},
            {"command": "ls", "host": "cluade"},
            {"command": "touch ../x", "cwd": "sub"},
            {"command": "touch ../y", "cwd": 3},
            {"command": "touch ../z", "host": "claude", "refused": True},
        ]
    )
    file = scratch.write("list.txt", "\ufeff" + text.replace("\n", "\r\n"))
    assert {
        call: (row["verdict"], row["agent"], row["outcome"]) for call, row in rows(scratch, file).items()
    } == {"touch ../x": ("allow", "commands", "ran"), "touch ../z": ("ask", "claude", "refused")}
    assert report(scratch, file)["skipped_lines"] == 3


def test_a_period_says_what_it_cannot_place(scratch):
    text = lines({"command": "ls", "time": time} for time in ("2027-01-02 10:00:00Z", "last week", None))
    for period in ["--since", "2027-01-01"], ["--until", "2027-01-04"]:
        found = report(scratch, "-", *period, stdin=text)
        assert found["calls"] == 1 and found["notes"][0].endswith("2 calls.")


def test_codex_in_its_other_forms(scratch):
    def item(kind, **payload):
        return {"type": "response_item", "payload": {"type": kind, "call_id": json.dumps(payload)} | payload}

    def execution(source, *words):
        done = {"type": "CommandExecution", "id": source, "source": source, "command": words, "exit_code": 0}
        return {"type": "event_msg", "payload": {"type": "item_completed", "item": done}}

    file = scratch.write(
        ".codex/archived_sessions/rollout-1.jsonl",
        lines(
            [
                *transcripts.codex(
                    [
                        Call(tool="shell", arguments={"command": ["bash", "-lc", "ls | wc"]}),
                        Call(tool="exec_command", arguments={"cmd": "touch x", "workdir": "/etc"}),
                    ],
                    scratch.project,
                ),
                item("local_shell_call", action={"command": ["echo", "a; rm -rf ~"]}),
                item(
                    "custom_tool_call",
                    name="apply_patch",
                    input="*** Begin Patch\n*** Add File: ../out\n+x\n*** End Patch",
                ),
                item("function_call", name="get", namespace="mcp__tracker__", arguments="{}"),
                execution("agent", "/bin/zsh", "-lc", "date"),
                execution("user_shell", "whoami"),
            ]
        ),
    )
    subprocess.run(["zstd", "-q", "--rm", file], check=True)
    assert {call: row["verdict"] for call, row in rows(scratch).items()} == {
        "ls | wc": "allow",
        "touch x": "ask",
        "echo 'a; rm -rf ~'": "allow",
        "Edit ../out": "ask",
        "mcp__tracker__get": "unknown",
        "date": "allow",
    }
    packed = file.with_suffix(".jsonl.zst")
    packed.write_bytes(packed.read_bytes()[:-30])
    assert "cut short" in report(scratch)["notes"][-1]


def test_geminis_older_documents(scratch):
    header, *messages = transcripts.gemini(["ls", "git push"])
    scratch.write(
        ".gemini/tmp/slug/chats/session-1.json", json.dumps(header | {"messages": messages}, indent=2)
    )
    assert "names none: 2 calls" in output(scratch)
    scratch.write(".gemini/projects.json", json.dumps({"projects": {str(scratch.project): "slug"}}))
    found = report(scratch, cwd=scratch.home)
    assert (found["projects"][0]["name"], found["calls"], found["notes"]) == (str(scratch.project), 2, [])


def test_opencodes_database_while_it_is_open_and_when_it_is_damaged(scratch):
    file = scratch.home / ".local/share/opencode/opencode.db"
    database = transcripts.opencode(["ls", "pwd"], scratch.project, file)
    assert report(scratch)["calls"] == 2
    database.close()
    file.write_bytes(file.read_bytes()[:200])
    install(scratch, "claude", ["ls"])
    found = report(scratch)
    assert found["calls"] == 1 and "as OpenCode's database" in found["notes"][0]


def test_threads_do_not_change_the_report(scratch):
    for session in range(3):
        install(
            scratch,
            "claude",
            [f"{word} {n}" for n in range(150) for word in ("ls", "frobnicate go", "npm publish")],
            session=str(session),
        )
    alone = report(scratch, "--suggest", "--jobs", 1)
    assert alone["calls"] == 1350
    assert report(scratch, "--suggest", "--jobs", 7) == alone


def test_secrets_and_control_characters_reach_no_output(scratch):
    texts = [
        f"npm publish --token {TOKEN} # \x1b[2J\u202e",
        "curl -d @a --password hunter2secret https://a.example/hunter2secret",
        f"frobnicate {TOKEN}",
    ]
    install(scratch, "claude", texts * 2)
    page = scratch.write("page.html", "An older page")
    page.chmod(0o644)
    shown = "".join(
        output(scratch, *args) for args in ([], ["--json"], ["--calls"], ["--suggest", "--html", page])
    )
    shown += page.read_text()
    assert "[masked]" in shown
    for hidden in TOKEN, "hunter2secret", "\x1b", "\u202e":
        assert hidden not in shown
    assert page.stat().st_mode & 0o077 == 0


def test_against_lists_the_flips_looser_first(scratch):
    scratch.write(".config/ambit/policy.yaml", "rules: [{pattern: make clean, op: ask}]")
    draft = scratch.write(
        "draft/policy.yaml", "rules: [{pattern: git push, op: allow}, {pattern: date, op: deny}]"
    ).parent
    install(scratch, "claude", ["git push", "git push", "date", "ls", "frobnicate", "make clean"])
    against = report(scratch, "--against", draft)["against"]
    assert against["changes"] == [
        {"from": "allow", "to": "deny", "calls": 1},
        {"from": "ask", "to": "allow", "calls": 3},
    ]
    assert {row["call"]: row["against"]["verdict"] for row in against["rows"]} == {
        "git push": "allow",
        "make clean": "allow",
        "date": "deny",
    }
    text = output(scratch, "--against", draft)
    assert text.index("ask → allow (looser): 3 calls") < text.index("allow → deny (stricter): 1 call")
    assert report(scratch, "--policy", draft, "--against", draft)["against"]["calls"] == 0


def test_shows_progress_only_on_a_terminal(scratch):
    file = install(scratch, "claude", ["ls"])
    assert scratch.ambit("replay").stderr == ""
    ours, theirs = pty.openpty()
    subprocess.run(
        [os.path.abspath(scratch.ambit("--version").args[0]), "replay", file],
        env=scratch.env,
        stderr=theirs,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    shown = os.read(ours, 1000).decode()
    os.close(ours)
    os.close(theirs)
    assert "Replaying… 100%" in shown and shown.endswith("\r\x1b[K")


def test_an_empty_history_is_no_error(scratch):
    assert "Found no transcripts" in output(scratch)
    assert report(scratch, "--suggest")["calls"] == 0


@pytest.mark.parametrize(
    "args, status, message",
    [
        (["missing.jsonl"], 66, "No such file"),
        (["prose.txt"], 65, "is no transcript, log or list of commands; line 1 is not valid JSON"),
        (["array.json"], 65, "is one JSON array"),
        (["wide.jsonl"], 65, "UTF-16"),
        (["--against", "missing"], 65, "there is no policy folder"),
        (["--against", "broken"], 65, "policy.yaml:1"),
        (["--html", "wide.jsonl"], 64, "would overwrite"),
        (["--html", "missing/page.html"], 74, "cannot write"),
        (["--jobs", "0"], 64, "--jobs takes a number"),
        (["--yes"], 64, "go with --apply"),
    ],
)
def test_errors_name_their_cause(scratch, args, status, message):
    scratch.write("project/array.json", json.dumps([{"command": "ls"}], indent=2))
    scratch.write("project/prose.txt", "ls\n")
    scratch.write("project/wide.jsonl", commands("ls").encode("utf-16"))
    scratch.write("project/broken/policy.yaml", "mode: 9")
    run = scratch.ambit("replay", *args)
    assert (run.returncode, run.stdout) == (status, "") and message in run.stderr


def test_a_forks_copy_counts_only_without_its_original(scratch):
    call = Call("touch ../inside")
    original = install(scratch, "claude", [call], cwd=scratch.project / "sub")
    fork = transcripts.claude([call], scratch.project, "fork")
    copied = [row | {"requestSessionId": "session"} for row in fork]
    (original.parent / "fork.jsonl").write_text(lines(copied))
    assert report(scratch, "--jobs", 1)["verdicts"] == {"allow": 1, "unknown": 0, "ask": 0, "deny": 0}
    original.unlink()
    assert report(scratch)["calls"] == 1
