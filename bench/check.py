"""`ambit check` and `ambit mode` as processes, and the commands whose verdict depends on a large checkout."""
from harness import AMBIT, TRUE, Bench, Run, main

ROUTINE = "git status --short && grep -n TODO src/main.py | head -20"
# Only judged, never run.
ON_THE_TREE = ["git reset --hard", "rm -rf src/part0", "grep -rn TODO ."]


def measure(bench: Bench) -> None:
    bench.compare("Routine command", [TRUE, Run("ambit check", [AMBIT, "check", ROUTINE]),
                                      Run("ambit mode", [AMBIT, "mode", ROUTINE])], rounds=500)
    for files in (2_000, 20_000):
        for number in range(files):
            bench.write(f"project/src/part{number % 100}/file{number}.c", f"int f{number};\n")
        bench.run("sleep", "1")  # A file as new as git's index has to be read.
        bench.run("git", "add", ".")
        bench.run("git", "-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0",
                  "commit", "-qm", "Files")
        runs = [Run(f"ambit check '{command}'", [AMBIT, "check", command]) for command in ON_THE_TREE]
        bench.compare(f"Checkout of {files:,} files", [*runs, Run("git status", ["git", "status", "--short"])])


if __name__ == "__main__":
    main(measure)
