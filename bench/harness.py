"""What every benchmark shares: a scratch home, the pinned peers, a stopwatch and the table.

A benchmark is a module with a function `measure(bench: Bench) -> None` that calls `bench.compare`, and ends with
`if __name__ == "__main__": main(measure)`. bench/all.py runs each one.
"""
import dataclasses
import os
import pathlib
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence

ROOT = pathlib.Path(__file__).resolve().parent.parent
AMBIT = str(pathlib.Path(os.environ.get("AMBIT", ROOT / "build" / "ambit")).resolve())
PEERS = pathlib.Path.home() / ".cache" / "ambit-peers"


@dataclasses.dataclass
class Run:
    """One command line to time."""

    name: str
    words: Sequence[str | pathlib.Path]
    stdin: pathlib.Path | None = None
    statuses: Sequence[int] = (0,)
    """Any other exit status stops the benchmark, so that a failure is never timed."""
    before: Callable[[], object] | None = None
    """Runs untimed before each round."""
    rounds: int | None = None
    """Fewer than the comparison's, for a slow peer."""


TRUE = Run("/bin/true", ["/bin/true"])


def peer(package: str, program: str) -> str:
    """The path of a program in an npm package (`name@version`), which is installed on first use."""
    folder = PEERS / package.replace("/", "-")
    path = folder / "node_modules" / ".bin" / program
    if not path.exists():
        subprocess.run(["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-package-lock", "--no-audit",
                        "--no-fund", "--silent", package], check=True)
    return str(path)


class Bench:
    """A temporary home folder with an empty git project, in which every command runs with a clean environment."""

    def __init__(self, folder: pathlib.Path) -> None:
        self.home = folder / "home"
        self.project = self.home / "project"
        self.project.mkdir(parents=True)
        node = pathlib.Path(shutil.which("node") or "/usr/bin/node").parent
        self.env = {"HOME": str(self.home), "PATH": f"/usr/bin:/bin:{node}", "LANG": "C.UTF-8"}
        self.run("git", "init", "-q", "-b", "main")

    def write(self, path: str, text: str) -> pathlib.Path:
        """Writes a file, named from the home folder."""
        file = self.home / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def run(self, *words: str | pathlib.Path) -> str:
        """Runs a command untimed, and returns its output."""
        return subprocess.run(words, cwd=self.project, env=self.env, check=True, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, text=True).stdout

    def compare(self, title: str, runs: Sequence[Run], rounds: int = 20, items: int = 0) -> None:
        """Times the runs in turn and prints a row for each. With `items`, also the time for one of that many."""
        os.chdir(self.project)
        times: list[list[float]] = [[] for _ in runs]
        for turn in range(rounds):
            for run, found in zip(runs, times):
                if turn < (run.rounds or rounds):
                    found.append(self._seconds(run, []))
        for run, found in zip(runs, times):
            median = statistics.median(found)
            each = f"{median / items * 1e6:.1f} µs" if items else ""
            print(f"| {title} | {run.name} | {median * 1e3:,.2f} ms | {each} | {self._peak_megabytes(run):.1f} MB |",
                  flush=True)

    def _seconds(self, run: Run, prefix: list[str]) -> float:
        if run.before:
            run.before()
        words = prefix + [str(word) for word in run.words]
        streams = [(os.POSIX_SPAWN_OPEN, 0, str(run.stdin or os.devnull), os.O_RDONLY, 0),
                   (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
                   (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
        start = time.perf_counter()
        _, status = os.waitpid(os.posix_spawnp(words[0], words, self.env, file_actions=streams), 0)
        seconds = time.perf_counter() - start
        if os.waitstatus_to_exitcode(status) not in run.statuses:
            raise RuntimeError(f"{words} exited with {os.waitstatus_to_exitcode(status)}")
        return seconds

    def _peak_megabytes(self, run: Run) -> float:
        # A child of Python starts with Python's own peak, so a small program has to be the parent.
        report = self.home.parent / "peak"
        self._seconds(run, ["/usr/bin/time", "-q", "-f", "%M", "-o", str(report)])
        return int(report.read_text()) / 1024


def main(*benchmarks: Callable[[Bench], None]) -> None:
    print("| Job | Program | Median | Each | Peak memory |\n|---|---|--:|--:|--:|", flush=True)
    for measure in benchmarks:
        with tempfile.TemporaryDirectory(prefix="ambit-bench-") as folder:
            measure(Bench(pathlib.Path(folder).resolve()))
            os.chdir(ROOT)
