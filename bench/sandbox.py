"""What `ambit run` adds to the start of a command, beside bubblewrap."""
import json
import pathlib
import tempfile

from harness import AMBIT, TRUE, Bench, Run, main

RUN = [AMBIT, "run", "--mode", "0407"]


def furnish(bench: Bench, entries: int) -> None:
    """Landlock takes a rule for each neighbour of a credential, so the home is as full as a developer's."""
    for file in (".ssh/id_ed25519", ".aws/credentials", ".config/gh/hosts.yml", ".cargo/bin/cargo",
                 "project/.env"):
        bench.write(file, "planted")
    for number in range(entries // 3):
        for file in (f".tool{number}/settings", f"folder{number}/file", f".config/tool{number}/settings"):
            bench.write(file, "")


def measure_start(bench: Bench, entries: int) -> None:
    furnish(bench, entries)
    bubblewrap: list[str | pathlib.Path] = [
        "bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--bind", "/tmp", "/tmp",
        "--bind", bench.project, bench.project, "--tmpfs", bench.home / ".ssh", "--unshare-net"]
    bench.compare(f"Start /bin/true confined, {entries} entries in the home", [
        TRUE,
        Run("env, which only starts it", ["/usr/bin/env", "/bin/true"]),
        Run("ambit run, Landlock and seccomp", [*RUN, "--no-mounts", "--", "/bin/true"]),
        Run("ambit run, with mounts too", [*RUN, "--", "/bin/true"]),
        Run("bubblewrap", [*bubblewrap, "/bin/true"]),
    ], rounds=300)


def measure_search(bench: Bench, files: int) -> None:
    for number in range(files):
        bench.write(f"project/src/{number // 20}/{number}.{'pem' if number % 1000 == 0 else 'c'}", "")
    rules = [{"kind": "read", "pattern": f"./**/*.{ending}", "op": "deny"} for ending in ("pem", "key", "p12")]
    policy = bench.write("policy/policy.yaml", json.dumps({"rules": rules})).parent
    bench.compare(f"Start /bin/true with three denies to look for, {files:,} files", [
        Run("ambit run", [*RUN, "--policy", policy, "--", "/bin/true"]),
        Run("find, for one of them", ["find", ".", "-name", "*.pem"]),
    ])


def measure(_: Bench) -> None:
    # A real home does not lie in a temp folder, whose every entry would count as a neighbour.
    with tempfile.TemporaryDirectory(prefix="ambit-bench-", dir=pathlib.Path.home()) as folder:
        bench = Bench(pathlib.Path(folder).resolve())
        for entries in (45, 450):
            measure_start(bench, entries)
        for files in (2_000, 20_000):
            measure_search(bench, files)


if __name__ == "__main__":
    main(measure)
