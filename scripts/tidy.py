"""Runs clang-tidy on the given sources, skipping those that passed with the same preprocessed text."""
import hashlib
import json
import os
import pathlib
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

PASSED = pathlib.Path.home() / ".cache" / "ambit-tidy"


def fingerprint(entry: dict[str, str]) -> str:
    words = shlex.split(entry["command"])
    words[words.index("-o") + 1] = "-"
    text = subprocess.run([*words, "-E", "-P"], cwd=entry["directory"], capture_output=True).stdout
    source = pathlib.Path(entry["file"]).read_bytes()
    settings = pathlib.Path(".clang-tidy").read_bytes()
    return hashlib.sha256(settings + source + text.replace(os.getcwdb(), b"")).hexdigest()


def passes(build: str, entry: dict[str, str]) -> bool:
    stamp = PASSED / fingerprint(entry)
    if stamp.exists():
        return True
    run = subprocess.run(["clang-tidy", "--quiet", "-p", build, entry["file"]],
                         capture_output=True, text=True)
    if run.returncode:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: str, *sources: str) -> int:
    wanted = {os.path.abspath(source) for source in sources}
    database = json.loads(pathlib.Path(build, "compile_commands.json").read_text())
    entries = {entry["file"]: entry for entry in database if entry["file"] in wanted}
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(lambda entry: passes(build, entry), entries.values()))) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
