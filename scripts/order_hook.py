"""Rewrites src/cli/hook_first.ld, which puts the code and constants that a hook uses side by side.

The kernel maps a program in blocks of 64 KiB, so scattered functions cost a hook time and memory. A stale list only
makes start-up slower. Needs valgrind and an optimised build: python3 scripts/order_hook.py
"""
import bisect
import collections
import json
import pathlib
import re
import subprocess
import tempfile
from typing import NamedTuple

ROOT = pathlib.Path(__file__).resolve().parent.parent
EVERYDAY = ["git status --short", "git diff --stat && git log --oneline -5", "git add -A && git commit -m 'Fix'",
            "cd src && ls -la", "grep -rn main src | head -20", "rg -n 'a|b' src -g '*.py'", "sed -n 1,9p README.md",
            "cat README.md 2>/dev/null || echo none", "find . -name '*.py' | wc -l", "npm test 2>&1 | tail -5",
            "gh pr view 1 --json state --jq .state", "git commit -m \"$(cat <<'EOF'\nFix\nEOF\n)\"", "git push",
            "for f in src/*; do echo \"$f\"; done", "mkdir -p out && echo a > out/a", "rm -f src/main.py",
            "curl -s localhost:3000 | jq .a", "python3 -c 'import json; print(json.load(open(\"a\")))'"]
# Where these are used, they start as often as a hook does.
OTHER_COMMANDS = [["check", "ls"], ["mode", "ls"], ["run", "--mode", "0407", "--no-mounts", "--", "true"]]
# Valgrind hides the entry, the vDSO's set-up, the choice of functions for this processor, and the string functions
# of newer processors. It has no Landlock, so `run` stops early.
UNSEEN_AT_START = ["*crt1.o(.text)", "*libm-*.a:*(.text)"] + [f"*libc.a:{name}.o(.text*)" for name in (
    "dl-object", "dl-setup_hash", "dl-lookup", "mem[cm][hmo]*-evex*", "memset-evex-*", "mem*-avx512-unaligned*",
    "str[cl][ehm][npr]-evex", "str[nr]c[hm][pr]-evex")]
UNSEEN_IN_RUN = ["*libambit_sandbox.a:*(.text._Z*)"] + [
    f"*libc.a:{name}.o(.text)" for name in ("execv*", "fcntl64", "openat64", "fork")]
# Constants in files that have no code to be seen.
READ_AT_START = ["*libc.a:C-*.o(.rodata.str*)", "*libambit_cli.a:*(.rodata.str*)"]


class Section(NamedTuple):
    address: int
    name: str
    file: str
    """As a linker script names it."""

    def pattern(self) -> str:
        return f"*({self.name})" if "._Z" in self.name else f"{self.file}({self.name})"

    def owner(self) -> str:
        """The function that it belongs to, or else its file."""
        return self.name[self.name.index("._Z"):].split(".")[1] if "._Z" in self.name else self.file


def linked_sections(kind: str) -> list[Section]:
    text = (ROOT / "build/src/cli/ambit.map").read_text().partition("Linker script and memory map")[2]
    found = re.findall(rf"^ (\.{kind}\S*)\s+0x(\w+)\s+0x\w+ \S*/([^/\s]+)", text, re.MULTILINE)
    return [Section(int(address, 16), name, "*" + file.replace("(", ":").rstrip(")")) for name, address, file in found]


def executed_addresses(words: list[str], stdin: str, home: pathlib.Path) -> set[int]:
    subprocess.run(["valgrind", "-q", "--tool=callgrind", "--dump-instr=yes", "--compress-pos=no",
                    f"--callgrind-out-file={home}/profile", ROOT / "build/ambit", *words], input=stdin, text=True,
                   env={"HOME": str(home), "PATH": "/usr/bin:/bin"}, cwd=home / "project", capture_output=True)
    return {int(found, 16) for found in re.findall(r"^0x(\w+)", (home / "profile").read_text(), re.MULTILINE)}


def hook_call(command: str, home: pathlib.Path) -> tuple[list[str], str]:
    return ["hook", "claude"], json.dumps({
        "hook_event_name": "PreToolUse", "permission_mode": "default", "cwd": str(home / "project"),
        "session_id": "a", "tool_name": "Bash", "tool_input": {"command": command}})


def used_code() -> list[Section]:
    """The most used first, and then side by side with what the same calls use."""
    sections = sorted(linked_sections("text"), key=lambda section: section.address)
    starts = [section.address for section in sections]
    users: dict[Section, list[int]] = collections.defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        home = pathlib.Path(folder)
        for file in ("project/README.md", "project/src/main.py", "project/.env", ".config/ambit/policy.yaml"):
            (home / file).parent.mkdir(parents=True, exist_ok=True)
            (home / file).write_text("rules: [{pattern: git push *, op: ask}]\n")
        subprocess.run(["git", "init", "-q", home / "project"], check=True)
        executed_addresses(*hook_call("true", home), home)  # Fills the policy's cache.
        calls = [hook_call(command, home) for command in EVERYDAY] + [(words, "") for words in OTHER_COMMANDS]
        for number, call in enumerate(calls):
            for section in {sections[bisect.bisect(starts, at) - 1] for at in executed_addresses(*call, home)}:
                users[section].append(number)
    return sorted(users, key=lambda section: (-len(users[section]), users[section], section.file, section.name))


def constants_of(code: list[Section]) -> list[Section]:
    """Those of each function, and those that its file shares."""
    by_owner = collections.defaultdict(list)
    for section in sorted(linked_sections("rodata"), key=lambda section: section.name):
        by_owner[section.owner()].append(section)
    return [found for section in code for found in by_owner[section.owner()] + by_owner[section.file]]


def block(name: str, patterns: list[str]) -> str:
    lines = "".join(f"    {pattern}\n" for pattern in dict.fromkeys(patterns))
    return f"SECTIONS {{\n  {name}.hook : {{\n{lines}  }}\n}} INSERT BEFORE {name};\n"


def main() -> None:
    used = used_code()
    code = UNSEEN_AT_START + [section.pattern() for section in used] + UNSEEN_IN_RUN
    constants = READ_AT_START + [section.pattern() for section in constants_of(used)]
    (ROOT / "src/cli/hook_first.ld").write_text(
        "/* Generated by scripts/order_hook.py. */\n" + block(".text", code) + block(".rodata", constants))


if __name__ == "__main__":
    main()
