"""The completions work in the real shells, and the man page in a real formatter."""
import re
import subprocess

import pytest

# What is typed before Tab, and the arguments that it becomes.
COMPLETIONS = {
    "doc": "doctor",
    "--vers": "--version",
    "policy sh": "policy show",
    "check --jsonl --cw": "check --jsonl --cwd",
    "policy show --pol": "policy show --policy",
    "init --yes --host gem": "init --yes --host gemini",
    "hook cod": "hook codex",
    "completions z": "completions zsh",
    "check --cwd so": "check --cwd source",
    "check --mode so": "check --mode so",
    "check doc": "check doc",
}
SETUPS = [
    ("bash --norc", "source ~/ambit.bash"),
    ("zsh -f", "autoload compinit; compinit -u; source ~/ambit.zsh"),
    ("zsh -f", "cp ~/ambit.zsh ~/_ambit; fpath+=~; autoload compinit; compinit -u"),
]


@pytest.fixture(autouse=True)
def files(scratch):
    scratch.write("project/source/a.c", "")
    scratch.write("project/some-file", "")
    for shell in ("bash", "zsh", "fish"):
        scratch.write(f"ambit.{shell}", scratch.ambit("completions", shell).stdout)


@pytest.mark.parametrize("shell, setup", SETUPS)
def test_tab(shell, setup, scratch):
    keys = "".join(f"ambit {typed}\t\n" for typed in COMPLETIONS)
    keys = setup + '\nambit() { echo "${*%/}" >>~/seen; }\n' + keys + "exit\n"
    subprocess.run(["script", "-qc", shell, "/dev/null"], input=keys.encode(), cwd=scratch.project,
                   env=scratch.env | {"TERM": "vt100"}, stdout=subprocess.DEVNULL, timeout=60)
    assert (scratch.home / "seen").read_text().splitlines() == list(COMPLETIONS.values())


@pytest.mark.parametrize("typed", COMPLETIONS)
def test_fish(typed, scratch):
    # Fish completes only commands that exist.
    script = "function ambit; end; source ~/ambit.fish; complete -C $argv[1]"
    run = subprocess.run(["fish", "-c", script, "--", f"ambit {typed}"], cwd=scratch.project, env=scratch.env,
                         capture_output=True, text=True, check=True)
    offers = re.findall(r"^[^\t/\n]+", run.stdout, re.MULTILINE) or typed.split()[-1:]
    assert (offers, run.stderr) == (COMPLETIONS[typed].split()[-1:], "")


def test_the_man_page_is_well_formed_and_its_examples_can_be_pasted(scratch):
    page = scratch.ambit("manual").stdout
    run = subprocess.run(["mandoc", "-T", "utf8", "-W", "error"], input=page, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert "ambit mode --allowed 0447 'curl https://example.com'" in run.stdout
