"""C, Go, Rust and Bash give the same answers, byte for byte, from an installed libambit.

Each language's `gate` example judges the same commands. They are text, and are never run.
"""
import json
import re
import shlex
import subprocess

import pytest

from conftest import AMBIT, ROOT

BINDINGS = ROOT / "bindings"
CASES = sorted((ROOT / "tests/cases").glob("*.jsonl"))
RECORDED = ROOT.parent / "shared/data/recorded.jsonl"
# Text that an argument parser, a shell or a string type might take for its own.
AWKWARD = ["", " ", "--", "--help", "-h", "--allowed=7777", "++", "check", "mode", "[ls,curl x]", "[ -f a ]",
           "ls\n\n", "ls\r\n", "ls \\", "%s%n", "'", "rm ~/'é\t\x1b[0m'", "rm ~/\udcff\udcc3", "(" * 300]


class Installation:
    """The library and the program under a temporary prefix, and the tools to build against them."""

    def __init__(self, folder):
        self.folder = folder
        self.prefix = folder / "prefix"
        subprocess.run(["cmake", "--install", AMBIT.parent, "--prefix", self.prefix], check=True)
        [self.library] = self.prefix.glob("lib*/libambit.so")
        self.env = {"PATH": f"{self.prefix}/bin:/usr/local/bin:/usr/bin:/bin", "HOME": str(folder),
                    "LD_LIBRARY_PATH": str(self.library.parent), "CARGO_TARGET_DIR": str(folder / "cargo"),
                    "PKG_CONFIG_PATH": str(self.library.parent / "pkgconfig"), "GOFLAGS": "-buildvcs=false"}

    def run(self, *words, cwd=None):
        run = subprocess.run(words, cwd=cwd or self.folder, env=self.env, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
        return run.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("library"))


@pytest.fixture(scope="module")
def gates(installed):
    folder = installed.folder
    installed.run("cmake", "-S", BINDINGS / "c", "-B", "c", "-G", "Ninja",
                  f"-DCMAKE_PREFIX_PATH={installed.prefix}")
    installed.run("cmake", "--build", "c")
    installed.run("go", "build", "-o", folder / "gate-go", "./gate", cwd=BINDINGS / "go")
    installed.run("cargo", "build", "--offline", "--example", "gate", cwd=BINDINGS / "rust")
    return {"c": folder / "c/gate", "go": folder / "gate-go", "rust": folder / "cargo/debug/examples/gate",
            "bash": BINDINGS / "bash/gate.bash"}


def commands_in(files):
    commands = [json.loads(line)["command"] for file in files for line in file.read_bytes().splitlines()]
    return [command for command in commands if "\0" not in command]


@pytest.fixture
def judge(installed, gates, scratch):
    """Checks that all four agree on the commands, and returns the fields that C prints for each."""
    scratch.write("project/.env", "TOKEN=1\n")
    scratch.write("project/src/main.c", "")
    scratch.git("add", "src")
    env = installed.env | {"HOME": str(scratch.home), "LANG": "C.UTF-8"}

    def answers(language, commands, mode):
        text = "".join(f"{command}\0" for command in commands).encode(errors="surrogateescape")
        output = subprocess.run([gates[language], mode], input=text, cwd=scratch.project, env=env,
                                stdout=subprocess.PIPE, check=True).stdout
        # A reason may quote bytes that are not UTF-8, which a Rust string cannot hold.
        return [line.split("\t") for line in output.decode(errors="replace").split("\n")[:-1]]

    def compare(commands, mode, with_reasons=True):
        expected = answers("c", commands, mode)
        most = None if with_reasons else 3
        for language, fields in (("go", most), ("rust", most), ("bash", 2)):
            rows = zip(commands, expected, answers(language, commands, mode), strict=True)
            assert [row for row in rows if row[1][:fields] != row[2][:fields]][:3] == [], language
        return expected

    return compare


@pytest.mark.parametrize("files, mode", [
    pytest.param(CASES, "0447", id="cases"),
    pytest.param(CASES, "4405", id="cases, another mode"),
    pytest.param([RECORDED], "0447", id="recorded",
                 marks=pytest.mark.skipif(not RECORDED.exists(), reason="the recordings are not here")),
])
def test_parity(files, mode, judge, scratch):
    commands = commands_in(files)
    # Reasons may name files in /tmp, which come and go between one language's run and the next.
    answers = judge(commands, mode, with_reasons=False)
    assert {bool(message) for _, message, *_ in answers} == {True, False}

    stream = "".join(json.dumps({"command": command}) + "\n" for command in commands)
    lines = scratch.ambit("check", "--jsonl", "--mode", mode, stdin=stream).stdout.split("\n")[:-1]
    checked = map(json.loads, lines)
    for command, (required, _, verdict, *_), expected in zip(commands, answers, checked, strict=True):
        assert (required, verdict) == (expected["required"], expected["verdict"]), command


def test_parity_on_awkward_text(judge):
    assert len(judge(AWKWARD, "0447")) == len(AWKWARD)


def test_parity_under_a_policy(judge, scratch):
    scratch.write(".config/ambit/policy.yaml", "rules: [{pattern: ls src, op: deny}]\n")
    assert [bool(message) for _, message, *_ in judge(["ls", "ls src"], "7777")] == [False, True]


def test_the_bash_function_fails_closed(installed):
    script = f'source {installed.prefix}/share/ambit/ambit.bash; ambit_gate 447 ls; echo "$? $ambit_message"'
    assert re.match("64 .*four octal digits", installed.run("bash", "-c", script))


def test_pkg_config_builds_a_c_program(installed):
    flags = shlex.split(installed.run("pkg-config", "--cflags", "--libs", "ambit"))
    installed.run("cc", "-std=c99", "-D_POSIX_C_SOURCE=200809L", "-Wall", "-Wextra", "-pedantic", "-Werror",
                  BINDINGS / "c/gate.c", "-o", "gate-c", *flags)
    assert installed.run("bash", "-c", "./gate-c 0447 <<<true") == "0004\t\tallow\n"


def test_the_library_exports_its_header_and_nothing_else(installed):
    header = (installed.prefix / "include/ambit.h").read_text()
    symbols = installed.run("nm", "--dynamic", "--defined-only", installed.library)
    declared, exported = re.findall(r" (ambit_\w+)\(", header), re.findall(r" [^A] (\w+)", symbols)
    assert sorted(exported) == sorted(declared) != []


def test_go(installed):
    assert installed.run("go", "test", "-vet=off", ".", cwd=BINDINGS / "go").startswith("ok")


def test_rust(installed):
    assert "2 passed" in installed.run("cargo", "test", "--offline", "--test", "judge", cwd=BINDINGS / "rust")
