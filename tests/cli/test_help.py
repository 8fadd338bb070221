"""The help, the version and the man page."""
import json
import re

import pytest
from conftest import ROOT


def commands_beneath(scratch, words=()):
    """Each command's words and its help, found as a user finds them."""
    listing = scratch.ambit(*words, "--help").stdout.partition("\nSubcommands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  ([a-z-]+)", listing, re.MULTILINE):
        yield " ".join([*words, name]), scratch.ambit(*words, name, "--help").stdout
        yield from commands_beneath(scratch, [*words, name])


def test_every_command_has_an_example_of_itself_and_a_section_in_the_man_page(scratch):
    helps = dict(commands_beneath(scratch))
    assert {"check", "policy show"} <= helps.keys()
    manual = scratch.ambit("manual").stdout.replace("\\-", "-")
    for name, text in helps.items():
        assert f"ambit {name}" in text.partition("\nExample:\n")[2], name
        assert f"\n.SS ambit {name}" in manual


def test_the_version_is_the_same_everywhere(scratch):
    version = re.fullmatch(r"ambit (\d+\.\d+\.\d+)\n", scratch.ambit("--version").stdout)[1]
    plugin = json.loads((ROOT / "packaging/claude-plugin/.claude-plugin/plugin.json").read_text())
    assert plugin["version"] == version
    assert f'\nversion = "{version}"\n' in (ROOT / "bindings/rust/Cargo.toml").read_text()


def test_completions_name_the_shells_that_they_serve(scratch):
    run = scratch.ambit("completions", "tcsh")
    assert (run.returncode, run.stdout) == (64, "")
    assert "bash, zsh or fish" in run.stderr


def test_a_mistyped_command_line_gets_a_hint(scratch):
    assert 'there is no command "chek" (did you mean "check"?)' in scratch.ambit("chek", "ls").stderr
    assert "Text with spaces goes in quotes, as in: ambit check '" in scratch.ambit("check", "git", "push").stderr


@pytest.mark.parametrize("words, message", [
    (["policy", "shwo"], 'there is no command "shwo" (did you mean "show"?)\nSee `ambit policy --help`.'),
    (["check", "--jso", "ls"], "there is no option --jso (did you mean"),
    (["check", "--cw=.", "ls"], "there is no option --cw"),
    (["check", "-rf"], "there is no option -rf"),
    (["check", "-hx"], "there is no option -hx"),
    (["check", "--json=no", "ls"], "--json takes no value"),
    (["check", "ls", "--cwd"], "--cwd needs a value: DIR"),
    (["mode"], "COMMAND is missing, as in: ambit mode"),
    (["manual", "\x1b[2J"], '[2J" was not expected'),
    (["policy"], "Subcommands:\n  show"),
])
def test_a_usage_error_names_its_cause(scratch, words, message):
    run = scratch.ambit(*words)
    assert (run.returncode, run.stdout) == (64, "")
    assert message in run.stderr and "\x1b" not in run.stderr


@pytest.mark.parametrize("line", ["--allowed 0007 ls", "ls --allowed=0007", "--allowed=0007 -- ls"])
def test_options_stand_before_or_after_the_operand(scratch, line):
    run = scratch.ambit("mode", *line.split(), env={"POSIXLY_CORRECT": "1"})
    assert (run.returncode, run.stdout) == (0, "0004\n")
