"""One batch of commands through libambit from C, Go and Rust, through the Bash function, and as a stream."""
import json
import pathlib

from harness import AMBIT, ROOT, Bench, Run, main

BINDINGS = ROOT / "bindings"
RECORDED = ROOT.parent / "shared/data/recorded.jsonl"
MODE = "0447"


def commands_in(*files: pathlib.Path) -> list[str]:
    commands = [json.loads(line)["command"] for file in files for line in file.read_bytes().splitlines()]
    return [command for command in commands if "\0" not in command]


def build_examples(bench: Bench) -> dict[str, pathlib.Path]:
    """Installs the library in the scratch home, and builds each language's example against it."""
    prefix = bench.home / ".local"
    bench.run("cmake", "--install", pathlib.Path(AMBIT).parent, "--prefix", prefix)
    libraries = next(prefix.glob("lib*"))
    bench.env |= {"PATH": f"{prefix}/bin:{bench.env['PATH']}", "LD_LIBRARY_PATH": str(libraries),
                  "PKG_CONFIG_PATH": f"{libraries}/pkgconfig", "GOFLAGS": "-buildvcs=false"}
    flags = bench.run("pkg-config", "--cflags", "--libs", "ambit").split()
    bench.run("cc", "-O2", BINDINGS / "c/gate.c", "-o", prefix / "c", *flags)
    bench.run("env", "-C", BINDINGS / "go", "go", "build", "-o", prefix / "go", "./gate")
    bench.run("env", "-C", BINDINGS / "rust", "cargo", "build", "--quiet", "--offline", "--release",
              "--example", "gate", "--target-dir", prefix)
    return {"C": prefix / "c", "Go": prefix / "go", "Rust": prefix / "release/examples/gate"}


def measure(bench: Bench) -> None:
    examples = build_examples(bench)
    cases = commands_in(*sorted((ROOT / "tests/cases").glob("*.jsonl")))
    batches = {"test cases": cases, "test cases, ten times": cases * 10}
    if RECORDED.exists():
        batches["recorded commands"] = commands_in(RECORDED)

    for title, commands in batches.items():
        text = bench.write("commands", "".join(f"{command}\0" for command in commands))
        stream = bench.write("stream", "".join(json.dumps({"command": line}) + "\n" for line in commands))
        runs = [Run(f"libambit from {language}", [path, MODE], text) for language, path in examples.items()]
        runs.append(Run("ambit check --jsonl", [AMBIT, "check", "--jsonl"], stream))
        if commands is cases:
            runs.append(Run("ambit_gate in Bash", [BINDINGS / "bash/gate.bash", MODE], text, rounds=1))
        bench.compare(f"Judge {len(commands):,} {title}", runs, rounds=5, items=len(commands))


if __name__ == "__main__":
    main(measure)
