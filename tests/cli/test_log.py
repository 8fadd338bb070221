import concurrent.futures
import json
import os

import pytest

from hook_support import ALLOWED, BEYOND, DENIED, UNKNOWN, answer

FILE_SIZE = 8 * 2**20


@pytest.fixture
def log(scratch):
    return scratch.home / ".local/state/ambit/log.jsonl"


def records(scratch, *filters):
    run = scratch.ambit("log", "--json", *filters)
    assert run.returncode == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def commands(scratch, *filters):
    return [record["command"] for record in records(scratch, *filters)]


def test_every_decision_is_kept_privately(scratch, log):
    for command in (ALLOWED, UNKNOWN, BEYOND, DENIED):
        answer(scratch, "claude", command)
    scratch.ambit("hook", "claude", stdin="{")
    found = records(scratch)
    assert [(record["verdict"], record["answer"]) for record in found] == [
        ("allow", "allow"), ("unknown", "nothing"), ("ask", "ask"), ("deny", "deny"), ("deny", "deny")]
    assert found[2]["project"] == str(scratch.project) and found[2]["reasons"][0]["cause"] == "beyond-mode"
    assert "not valid JSON" in found[4]["error"]
    assert (log.stat().st_mode & 0o777, log.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_filters_combine(scratch, log):
    answer(scratch, "claude", DENIED)
    log.write_text(json.dumps(json.loads(log.read_text()) | {"time": "2020-05-01T12:00:00.000Z"}) + "\n")
    answer(scratch, "codex", BEYOND)
    answer(scratch, "claude", ALLOWED, cwd="/work-area/app")
    assert commands(scratch, "--verdict", "deny", "--verdict", "ask") == [DENIED, BEYOND]
    assert commands(scratch, "--project", ".", "--since", "1h") == [BEYOND]
    assert commands(scratch, "--since", "2020-05-01T11:59Z", "--until", "2020-05-03") == [DENIED]
    assert commands(scratch, "--host", "claude", "--last", "1") == [ALLOWED]
    assert commands(scratch, "--until", "2020-05-01T13:00:00.000+01:00") == []
    assert commands(scratch, "--until", "2020-05-01T13:00:01+01:00") == [DENIED]
    times = [["--since", time] for time in ("soon", "2027-02-31", "27-01-31", "2027-01-31.x", "2027-01-31Zx")]
    for bad in (["--verdict", "maybe"], ["--last", "x"], ["--host", "x"], *times):
        assert scratch.ambit("log", *bad).returncode == 64


def test_secrets_are_masked_in_commands_and_reasons(scratch, log):
    answer(scratch, "codex", "curl -d a -H 'X-Api-Key: hunter22' 'https://me:hunter33@example.com'")
    answer(scratch, "codex", "TOKEN=hunter44; $TOKEN; touch /etc/$TOKEN")
    stored = "".join(file.read_text() for file in log.parent.rglob("*") if file.is_file())
    assert "hunter" not in stored and "[masked]" in stored


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_control_characters_never_reach_the_terminal(scratch, flags):
    command = "x\x1b[2J\x9b\x7f\u202e 'a\r\nb'"
    answer(scratch, "claude", command)
    shown = scratch.ambit("log", *flags).stdout
    assert "[2J" in shown and shown.replace("\n", "").isprintable()
    assert commands(scratch) == [command]


def test_lines_stay_whole_while_64_hooks_write_and_rotate(scratch, log):
    log.parent.mkdir(parents=True)
    log.write_text(" " * (FILE_SIZE - 100_000) + "\n")
    sent = [f"echo {number} {'a' * 9000}" for number in range(64)]
    with concurrent.futures.ThreadPoolExecutor(64) as pool:
        assert set(pool.map(lambda command: answer(scratch, "claude", command), sent)) == {"allow"}
    assert sorted(commands(scratch)) == sorted(sent)
    assert sorted(file.name for file in log.parent.iterdir()) == ["log.1.jsonl", "log.jsonl"]


def test_the_oldest_file_is_dropped_and_long_commands_are_cut(scratch, log):
    log.parent.mkdir(parents=True)
    for _ in range(5):
        log.write_text(" " * FILE_SIZE + "\n")
        answer(scratch, "claude", "echo " + "a" * 100_000)
    found = records(scratch)
    assert len(found) == 3 and found[0]["truncated"] and len(found[0]["command"]) == 16384


def test_a_command_that_masking_pushes_past_the_limit_is_marked(scratch):
    answer(scratch, "claude", "PASSWORD=abcd; echo ".ljust(16384, "a"))
    assert records(scratch)[0]["truncated"]


def test_half_a_line_costs_no_other_record(scratch, log):
    answer(scratch, "claude", UNKNOWN)
    log.write_text(log.read_text()[:50])
    answer(scratch, "claude", ALLOWED)
    assert commands(scratch) == [ALLOWED]
    assert "skipped 1 " in scratch.ambit("log").stderr


@pytest.mark.parametrize("spoil", [os.mkdir, os.mkfifo, lambda path: os.symlink("/dev/full", path)],
                         ids=["folder", "pipe", "full"])
def test_a_log_that_cannot_be_written_changes_no_verdict(scratch, log, spoil):
    log.parent.mkdir(parents=True)
    spoil(log)
    assert [answer(scratch, "claude", command) for command in (ALLOWED, DENIED)] == ["allow", "deny"]
