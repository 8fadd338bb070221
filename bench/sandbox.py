"""What `ambit run` adds to the start of a command, beside bubblewrap."""
import pathlib
import tempfile

from harness import AMBIT, TRUE, Bench, Run, main


def furnish(bench: Bench) -> None:
    """Landlock takes a rule for each neighbour of a credential, so the home is as full as a developer's."""
    for file in (".ssh/id_ed25519", ".aws/credentials", ".config/gh/hosts.yml", ".cargo/bin/cargo",
                 "project/.env"):
        bench.write(file, "planted")
    for number in range(15):
        for file in (f".tool{number}/settings", f"folder{number}/file", f".config/tool{number}/settings"):
            bench.write(file, "")


def measure(_: Bench) -> None:
    # A real home does not lie in a temp folder, whose every entry would count as a neighbour.
    with tempfile.TemporaryDirectory(prefix="ambit-bench-", dir=pathlib.Path.home()) as folder:
        bench = Bench(pathlib.Path(folder).resolve())
        furnish(bench)
        bubblewrap: list[str | pathlib.Path] = [
            "bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--bind", "/tmp", "/tmp",
            "--bind", bench.project, bench.project, "--tmpfs", bench.home / ".ssh", "--unshare-net"]
        run = [AMBIT, "run", "--mode", "0407"]
        bench.compare("Start /bin/true confined", [
            TRUE,
            Run("env, which only starts it", ["/usr/bin/env", "/bin/true"]),
            Run("ambit run, Landlock and seccomp", [*run, "--no-mounts", "--", "/bin/true"]),
            Run("ambit run, with mounts too", [*run, "--", "/bin/true"]),
            Run("bubblewrap", [*bubblewrap, "/bin/true"]),
        ], rounds=300)


if __name__ == "__main__":
    main(measure)
