"""`ambit check` and `ambit mode`."""
import json
import os
import subprocess

import pytest
from conftest import AMBIT

BLOCKED = ("Error: command blocked by bash safety policy (required={} allowed={}; "
           "mode=system/external/network/workspace bits=4:read,2:write,1:execute)\n")


@pytest.mark.parametrize("command, status, verdict", [
    ("git status", 0, "allow"), ("ssh host", 1, "ask"), ("rm -rf ~", 2, "deny"),
    ("frobnicate", 3, "unknown")])
def test_the_exit_status_is_the_verdict(scratch, command, status, verdict):
    result = scratch.ambit("check", command)
    assert (result.returncode, result.stdout.split()[0]) == (status, verdict)
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize("args", [[], ["ls", "-l"], ["--jsonl", "ls"], ["--mode", "447", "ls"],
                                  ["--policy", "missing", "ls"]])
def test_an_error_never_reads_as_a_verdict(scratch, args):
    result = scratch.ambit("check", *args)
    assert result.returncode >= 64 and result.stdout == "" and result.stderr


def test_a_reason_points_at_its_part_and_names_the_lost_files(scratch):
    scratch.write("project/docs/plan.md", "first")
    scratch.git("add", ".")
    scratch.git("commit", "-m", "Start")
    scratch.write("project/docs/plan.md", "second draft")
    assert scratch.ambit("check", "cd docs && git checkout .").stdout.splitlines()[1:4] == [
        "  cd docs && git checkout .",
        "             ^^^^^^^^^^^^^^ discards uncommitted changes in docs/plan.md   [git-discard]",
        "  Keep them with `git stash` first."]


def test_json_has_the_effects_the_reasons_and_any_syntax_error(scratch):
    answer = json.loads(scratch.ambit("check", "--json", "--mode", "0004", "--cwd", "src",
                                      "echo > out").stdout)
    assert (answer["verdict"], answer["required"]) == ("ask", "0002")
    assert answer["effects"] == [{"scope": "workspace", "access": "write",
                                  "target": f"{scratch.project}/src/out"}]
    assert answer["reasons"][0]["cause"] == "beyond-mode" and "syntax_error" not in answer
    assert json.loads(scratch.ambit("check", "--json", "echo 'open").stdout)["syntax_error"]


def test_a_stream_survives_bad_lines(scratch):
    lines = ['\ufeff{"command": "ls"}\r', "not json", "", '{"command": 1}',
             '{"command": "touch x", "cwd": "/usr"}']
    result = scratch.ambit("check", "--jsonl", stdin="\n".join(lines))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [answer.get("verdict") or answer["line"] for answer in answers] == ["allow", 2, 4, "ask"]
    assert result.returncode == 65


def test_a_stream_answers_each_line_before_the_next_arrives(scratch):
    with subprocess.Popen([AMBIT, "check", "--jsonl"], cwd=scratch.project, env=scratch.env, text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for command, verdict in [("ls", "allow"), ("ssh host", "ask")]:
            print(json.dumps({"command": command}), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["verdict"] == verdict


def test_a_command_past_the_limit_is_denied(scratch):
    result = scratch.ambit("check", "--jsonl", stdin=json.dumps({"command": "echo " + "x" * (1 << 20)}))
    answer = json.loads(result.stdout)
    assert (answer["verdict"], answer["reasons"][0]["cause"]) == ("deny", "limit")


@pytest.mark.parametrize("command", ["cat README.md", "echo hi > out.txt", "chmod +x script.sh",
                                     "curl https://example.com", "git status", "rm -rf /tmp/x"])
def test_the_default_mode_covers_routine_work(scratch, command):
    assert scratch.ambit("mode", "--allowed", "0447", command).returncode == 0


@pytest.mark.parametrize("command", ["ssh host", "rm -rf /etc/hosts", "sudo apt install x",
                                     "launchctl unload x", "frobnicate", "rm -rf .", "cat .env"])
def test_what_the_mode_does_not_cover_gets_the_standard_message(scratch, command):
    result = scratch.ambit("mode", "--allowed", "0447", command)
    assert result.returncode == 1
    assert result.stderr.startswith(BLOCKED.format(result.stdout.strip(), "0447"))


def test_ambits_own_descriptors_play_no_part(scratch):
    scratch.write("project/.env", "TOKEN=1")
    run = subprocess.run(["bash", "-c", '"$0" check "cat <(ls)" 63<.env', AMBIT], cwd=scratch.project,
                         env=scratch.env, capture_output=True, text=True)
    assert run.stdout == "allow needs 0004\n"


def test_only_mode_reads_the_variable_and_an_invalid_one_allows_nothing(scratch):
    assert scratch.ambit("mode", "touch x").stdout == "0002\n"
    assert scratch.ambit("mode", "touch x", env={"BASH_AGENT_BASH_MODE": "0004"}).returncode == 1
    assert scratch.ambit("mode", "ls", env={"BASH_AGENT_BASH_MODE": "999"}).returncode == 64
    assert scratch.ambit("check", "ssh host", env={"BASH_AGENT_BASH_MODE": "7777"}).returncode == 1


@pytest.mark.parametrize("variables, coloured", [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_is_declined(scratch, variables, coloured):
    ours, theirs = os.openpty()
    subprocess.run([AMBIT, "check", "ls"], cwd=scratch.project,
                   env=scratch.env | {"TERM": "xterm"} | variables,
                   stdout=theirs, check=True)
    assert (b"\x1b[" in os.read(ours, 1000)) == coloured
    for end in (ours, theirs):
        os.close(end)
