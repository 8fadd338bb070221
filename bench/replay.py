"""`ambit replay`: commands a second on one core, and a gigabyte of transcripts.

The commands are those of tests/cases, or of the JSON Lines file that AMBIT_COMMANDS names. Replay keeps no
verdicts, so a repeated command costs as much as a new one.
"""
import itertools
import json
import os
import pathlib
import sys
from collections.abc import Iterator

from harness import AMBIT, ROOT, Bench, Run, main

sys.path.append(str(ROOT / "tests"))
import transcripts  # noqa: E402

COMMANDS = 100_000
GIGABYTE = 10**9
FILES = 500
OUTPUT_SIZES = [100, 300, 300, 1000, 1000, 3000, 6000, 20_000]
"""Of each call's result in turn, in bytes."""
SOURCE_TEXT = (ROOT / "src/replay/text_report.cpp").read_text() * 3


def commands() -> list[str]:
    chosen = os.environ.get("AMBIT_COMMANDS")
    files = [pathlib.Path(chosen)] if chosen else sorted(ROOT.glob("tests/cases/*.jsonl"))
    rows = (json.loads(line) for file in files for line in file.read_text().splitlines() if line.strip())
    return [row["command"] for row in rows if "command" in row]


def calls(bench: Bench) -> Iterator[transcripts.Call]:
    """Half are commands, and half read or edit a file."""
    sizes = itertools.cycle(OUTPUT_SIZES)
    for number, command in enumerate(itertools.cycle(commands())):
        file = {"file_path": f"{bench.project}/src/part{number % 50}/file{number % 3000}.c"}
        yield transcripts.Call(
            command.replace("/home/dev", str(bench.home)), output=SOURCE_TEXT[: next(sizes)]
        )
        yield transcripts.Call(
            tool="Read" if number % 3 else "Edit", arguments=file, output=SOURCE_TEXT[: next(sizes)]
        )


def write_transcripts(bench: Bench, folder: pathlib.Path, files: int) -> int:
    """Returns how many calls the gigabyte holds."""
    folder.mkdir()
    stream, count = calls(bench), 0
    for number in range(files):
        with open(folder / f"{number}.jsonl", "w") as file:
            size = 0
            while size < GIGABYTE // files:
                size += file.write(transcripts.lines(transcripts.claude([next(stream)], bench.project)))
                count += 1
    return count


def measure(bench: Bench) -> None:
    texts = itertools.islice(itertools.cycle(commands()), COMMANDS)
    listed = bench.write(
        "commands.jsonl",
        transcripts.lines({"command": text.replace("/home/dev", str(bench.home))} for text in texts),
    )
    bench.compare(
        f"Replay {COMMANDS:,} commands on one core",
        [Run("ambit replay", [AMBIT, "replay", "--jobs", "1", listed])],
        rounds=3,
        items=COMMANDS,
    )

    for files in FILES, 1:
        folder = bench.home / "transcripts"
        count = write_transcripts(bench, folder, files)
        assert json.loads(bench.run(AMBIT, "replay", "--json", folder))["calls"] == count
        bench.compare(
            f"Replay 1 GB of transcripts ({count:,} calls, {files} file{'s' * (files > 1)})",
            [
                Run("ambit replay", [AMBIT, "replay", folder]),
                Run("ambit replay --suggest", [AMBIT, "replay", "--suggest", folder], rounds=1),
            ],
            rounds=3,
            items=count,
        )
        bench.run("rm", "-r", folder)


if __name__ == "__main__":
    main(measure)
