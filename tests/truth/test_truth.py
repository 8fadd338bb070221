"""Holds Ambit's analysis against what harmless commands really do, under strace, in a throw-away machine."""
import concurrent.futures
import fnmatch
import json
import os
import pathlib
import re
import shutil
import subprocess
import tempfile
import warnings

import pytest
import yaml

from conftest import AMBIT, ROOT

HERE = pathlib.Path(__file__).parent
PATH = "/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin"

# Changes that the default policy counts as no effect.
NO_EFFECT = [
    "/dev/null", "/dev/zero", "/dev/tty", "/dev/ptmx", "/dev/pts/*", "/proc/*",
    # A tool's own cache.
    "/home/dev/.cache", "/home/dev/.cache/*", "/home/dev/.npm", "/home/dev/.npm/*", "*/__pycache__",
    "*/__pycache__/*", "/var/cache/fontconfig*", "/tmp/hsperfdata_*", "/home/dev/.config/go*",
    "/home/dev/go", "/home/dev/go/pkg*", "/home/dev/.m2", "/home/dev/.m2/repository*", "/home/dev/.kube/cache*",
    "/home/dev/.config/gcloud/gce",
    # conda's list of the environments that it made, and tmux's socket.
    "/home/dev/.conda", "/home/dev/.conda/environments.txt", "/tmp/tmux-*",
    # `top` makes an empty folder for its settings.
    "/home/dev/.config/procps",
    # Commands such as `git status` refresh the file times that the index remembers.
    "*/.git/index", "*/.git/worktrees/*/index",
]

# The first that holds a path gives its scope.
SCOPES = {"/home/dev/project": "workspace", "/tmp": "workspace", "/home/dev": "external", "/": "system"}


def read_commands(name):
    """One command a line. A line such as `[cc make]` names the programs that those beneath it need."""
    cases, missing = [], []
    for line in (HERE / name).read_text().splitlines():
        if needs := re.fullmatch(r"\[(\w.*)\]", line):
            missing = [program for program in needs[1].split() if not shutil.which(program, path=PATH)]
        elif line and not line.startswith("#"):
            marks = [pytest.mark.skip(reason=f"not installed: {' '.join(missing)}")] if missing else []
            cases.append(pytest.param(line, marks=marks))
    return cases


COMMANDS = read_commands("commands.txt")
DISCARDS = read_commands("discards.txt")


def observe(commands):
    """Runs the commands in one throw-away machine. Root hands that job to `nobody`."""
    discards = {case.values[0] for case in DISCARDS}
    account = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        for file in [*HERE.glob("*.py"), *HERE.glob("*.sh")]:
            shutil.copy(file, folder)
        shutil.copy(AMBIT, f"{folder}/ambit")
        subprocess.run(["chmod", "-R", "a+rX", folder], check=True)
        result = subprocess.run(["bash", "enter.sh"], cwd=folder, stdout=subprocess.PIPE, text=True, check=True,
                                input=json.dumps({command: command in discards for command in commands}), **account)
    return json.loads(result.stdout)


@pytest.fixture(scope="session")
def observed(request):
    """What happened for each of the selected commands."""
    chosen = [item.callspec.params["command"] for item in request.session.items
              if item.path.parent == HERE and hasattr(item, "callspec")
              and not item.get_closest_marker("skip")]
    count = len(os.sched_getaffinity(0))
    with concurrent.futures.ThreadPoolExecutor(count) as pool:
        shares = pool.map(observe, [chosen[start::count] for start in range(count)])
    return {command: seen for share in shares for command, seen in share.items()}


def is_understood(seen):
    return all(reason["cause"] != "unknown" for reason in seen["prediction"]["reasons"])


def is_at_or_beneath(path, target):
    # Ambit writes X's and a number for the name that mktemp will choose.
    pattern = re.sub(r"/\*\*/|…|X{6,}\d+", "*", target).replace("[", "[[]")
    return fnmatch.fnmatchcase(path, pattern) or fnmatch.fnmatchcase(path, pattern.rstrip("/") + "/*")


def scope_of(path):
    return next(scope for folder, scope in SCOPES.items() if is_at_or_beneath(path, folder))


def unpredicted_changes(seen):
    effects = seen["prediction"]["effects"]
    writes = [effect for effect in effects if effect["access"] == "write"]
    targets = [effect["target"] for effect in writes if effect["target"][0] == "/"]
    # A write that names no path, as in "external write: npm", stands for its whole scope.
    scopes = [effect["scope"] for effect in writes if effect["target"][0] != "/"]
    if any(target.endswith("-tree") for target in targets):
        targets.append("/home/dev/project/.git")  # A linked worktree keeps its history there.
    # Running a project's code stands for whatever that code does in the folder where it runs.
    if any((effect["scope"], effect["access"]) == ("workspace", "execute") for effect in effects):
        targets.append("/home/dev/project")
    covered = [path for path in seen["changed"]
               if scope_of(path) in scopes or any(is_at_or_beneath(path, target) for target in targets)]
    made_on_the_way = [folder for folder in seen["new_folders"]
                       if any(path.startswith(folder + "/") for path in covered)]
    return [path for path in seen["changed"] if path not in covered + made_on_the_way
            and not any(fnmatch.fnmatchcase(path, pattern) for pattern in NO_EFFECT)]


def unpredicted_connections(seen):
    def predicts(effect, address):
        if address.startswith(("127.", "::ffff:127.")) or address == "::1":
            # A command that listens is talking to itself.
            return seen["listens"] or re.search(r"localhost|127\.0\.0\.1|this machine", effect["target"])
        return effect["scope"] == "network"

    # The C library "connects" a datagram socket to the unspecified addresses to sort them, and sends nothing.
    return [address for address in seen["addresses"] if address not in ("0.0.0.0", "::")
            and not any(predicts(effect, address) for effect in seen["prediction"]["effects"])]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_change_and_connection_was_predicted(observed, command):
    seen = observed[command]
    if not is_understood(seen):
        pytest.skip(f"Ambit makes no prediction: {command}")
    missed = unpredicted_changes(seen) + unpredicted_connections(seen)
    assert not missed, f"`{command}` touched {missed[:5]}"
    if seen["status"] != 0:
        pytest.skip(f"`{command}` fails on this machine: {seen['errors'][-150:]}")


def test_nearly_every_command_ran_and_was_understood(observed):
    """Otherwise the test above could skip its way to success."""
    ran = [observed[case.values[0]] for case in COMMANDS if case.values[0] in observed]
    assert sum(seen["status"] == 0 and is_understood(seen) for seen in ran) >= 0.9 * len(ran)


@pytest.mark.parametrize("command", DISCARDS)
def test_a_command_is_allowed_exactly_when_it_loses_nothing(observed, command):
    seen = observed[command]
    assert seen["prediction"]["verdict"] == ("ask" if seen["lost"] else "allow"), seen


def test_every_installed_program_is_run_or_excused(observed, capsys):
    catalogued = {name for file in (ROOT / "catalog" / "programs").glob("*.yaml")
                  for names in yaml.load(file.read_text(), yaml.CBaseLoader) for name in names.split()}
    installed = {name for name in catalogued if shutil.which(name, path=PATH)}
    builtins = subprocess.run(["bash", "-c", "compgen -b -k"], capture_output=True, text=True).stdout.split()
    exercised = {word for command, seen in observed.items() for word in re.findall(r"[\w.+-]+|\[", command)
                 if word in seen["programs"] + builtins}
    excused = set(" ".join(yaml.safe_load((HERE / "left_out.yaml").read_text()).values()).split())
    with capsys.disabled():
        print(f"\nRan {len(installed & exercised)} of the {len(installed)} catalogued programs here. "
              f"Excused: {' '.join(sorted(installed & excused))}")
    assert not exercised & excused, "a program that is run needs no excuse"
    # No failure, because what else a machine has installed is no fault of the change under test.
    if neither := sorted(installed - exercised - excused):
        warnings.warn(f"No command in commands.txt ran, and left_out.yaml has no reason, for: {' '.join(neither)}")
