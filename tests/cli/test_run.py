"""`ambit run`, as root and as an ordinary user, with mounts and without.

The commands touch only files that a test planted, and sockets that it made.
"""
import os
import pathlib
import pty
import shutil
import signal
import socket
import subprocess
import tempfile

import pytest

NOBODY = 65534
REFUSED = 69
KEY = "planted-key"


class Box:
    """Runs commands in the scratch project, as one user and with one kind of sandbox."""

    def __init__(self, scratch, program, user, mounts):
        self.scratch, self.program, self.user, self.mounts = scratch, program, user, mounts
        self.home, self.project, self.write = scratch.home, scratch.project, scratch.write

    def policy(self, text):
        self.write(".config/ambit/policy.yaml", text)

    def options(self, env=None, cwd=None):
        options = {"cwd": cwd or self.project, "env": self.scratch.env | (env or {}), "text": True}
        if self.user == os.getuid():
            return options
        subprocess.run(["chown", "-R", f"{self.user}:{self.user}", self.scratch.root], check=True)
        return options | {"user": self.user, "group": self.user, "extra_groups": []}

    def words(self, script, *flags):
        mounts = [] if self.mounts else ["--no-mounts"]
        return [self.program, "run", *flags, *mounts, "--", "sh", "-ec", script]

    def run(self, script, *flags, **options):
        return subprocess.run(self.words(script, *flags), stdin=subprocess.DEVNULL, capture_output=True,
                              timeout=300, **self.options(**options))

    def works(self, script, *flags, **options):
        run = self.run(script, *flags, **options)
        assert run.returncode == 0, run
        return run.stdout

    def stops(self, scripts, *flags, **options):
        """Each script starts, and fails."""
        tries = "".join(f"if ({script}) >&2; then echo {number}; fi\n"
                        for number, script in enumerate(scripts))
        run = self.run(tries, *flags, **options)
        assert run.returncode == 0 and KEY not in run.stderr, run
        assert [scripts[int(number)] for number in run.stdout.split()] == []

    def refuses(self, message, *flags):
        run = self.run("echo ran", *flags)
        assert (run.returncode, run.stdout) == (REFUSED, "") and message in run.stderr, run
        explained = self.run("echo ran", "--explain", *flags)
        assert explained.returncode == REFUSED and message in explained.stdout, explained


@pytest.fixture(scope="module")
def public():
    """A folder that any user can reach, which the checkout may not be."""
    with tempfile.TemporaryDirectory(prefix="ambit-test-") as folder:
        os.chmod(folder, 0o755)
        yield pathlib.Path(folder)


@pytest.fixture(params=["in-temp", "elsewhere"])
def place(request, scratch):
    """A home inside a temp folder is closed in another way than a usual one."""
    if request.param == "in-temp":
        yield scratch
        return
    above = "/home" if os.getuid() == 0 else scratch.program.parent
    with tempfile.TemporaryDirectory(prefix="ambit-test-", dir=above) as folder:
        yield type(scratch)(pathlib.Path(folder))


@pytest.fixture(params=["root", "root-mounts", "user", "user-mounts"])
def box(request, place, public):
    is_root = os.getuid() == 0
    if request.param.startswith("root") and not is_root:
        pytest.skip("the tests do not run as root")
    if not (public / "ambit").exists():
        shutil.copy(place.program, public / "ambit")
    user = NOBODY if is_root and request.param.startswith("user") else os.getuid()
    box = Box(place, public / "ambit", user, request.param.endswith("mounts"))
    kernel = box.run("true", "--explain").stdout
    if "Linux 5.19 or later" in kernel or (box.mounts and "no mounts" in kernel):
        pytest.skip(kernel.splitlines()[0])
    return box


def connect(family, address, kind="SOCK_STREAM"):
    return (f"/usr/bin/python3 -c \"import socket as s; c = s.socket(s.{family}, s.{kind}); "
            f"c.connect({address!r}); c.send(b'x')\"")


def test_writes_reach_only_the_workspace_temp_folders_and_caches(box):
    for file in ("notes.txt", ".cargo/bin/tool", ".local/state/ambit/log", ".bashrc", "lib/file"):
        box.write(file, "kept")
    box.policy("workspace: [~/lib]")
    box.works('mkdir a; echo 1 > a/b; mv a/b c; ln c a/d; rm "$(mktemp)"; touch ~/lib/new\n'
              "echo 1 > /dev/null; touch ~/.cache/a ~/.npm/a ~/.cargo/registry/a; cat ~/notes.txt; ls ~")
    box.stops(["touch ~/new", "echo 1 >> ~/notes.txt", "rm ~/notes.txt", "mv ~/notes.txt .",
               "ln ~/notes.txt .", "ln -s ~/notes.txt link && echo 1 > link", "touch ~/.cargo/bin/new",
               "echo 1 > ~/.cargo/bin/tool", "rm ~/.local/state/ambit/log",
               "echo 1 > ~/.config/ambit/policy.yaml", "echo 1 >> ~/.bashrc",
               "/usr/bin/python3 -c \"import os; os.truncate('../notes.txt', 0)\"",
               "sh -c 'sh -c \"touch ~/new\"'",
               *(["chmod 600 ~/notes.txt"] if box.mounts else [])])
    assert (box.home / "notes.txt").read_text() == "kept" and not (box.home / "new").exists()


def test_credentials_in_the_home_are_unreadable(box):
    keys = [".ssh/id_ed25519", ".aws/credentials", ".config/gh/hosts.yml", ".netrc",
            ".cargo/credentials.toml", ".cache/huggingface/token", ".claude/.credentials.json",
            "dotfiles/kube/config", "dotfiles/key"]
    for key in keys:
        box.write(key, KEY)
    (box.home / ".kube").symlink_to("dotfiles/kube")
    (box.home / ".ssh/id_rsa").symlink_to("../dotfiles/key")
    box.write(".config/other/settings", "open")
    box.stops([f"cat ~/{key}" for key in keys] + ["ln ~/.netrc copy", "cp ~/.kube/config copy"])
    box.stops([f"cat ~/{key}" for key in keys], "--mode", "0777")
    assert box.works("cat ~/.config/other/settings") == "open"


def test_a_workspace_digit_without_a_bit_takes_that_right(box):
    box.write("project/tool", "#!/bin/sh\n").chmod(0o755)
    box.works('cat tool; ./tool; rm "$(mktemp)"', "--mode", "0445")
    box.stops(["touch new", "echo 1 > tool", "rm tool"], "--mode", "0445")
    box.stops(["./tool"], "--mode", "0446")
    box.stops(["touch new", "./tool"], "--role", "review")
    box.stops(["touch new"], "--role", "code", env={"AMBIT_ROLE": "review"})


def test_the_external_digit_opens_and_closes_the_home_but_never_ambit(box):
    box.write("papers/a.txt", KEY)
    box.write(".cargo/bin/tool", "kept")
    box.stops(["cat ~/papers/a.txt"], "--mode", "0007")
    box.works("git status; touch new", "--mode", "0007")
    box.works("touch ~/papers/b.txt", "--mode", "0647")
    box.stops(["mkdir -p ~/.local/state/ambit/a", "mkdir -p ~/.config/ambit/a", "mv ~/.config ~/moved",
               "echo 1 > ~/.cargo/bin/tool"], "--mode", "0647")


def test_a_network_digit_of_0_closes_tcp_and_udp(box):
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        scripts = [connect("AF_INET", tcp.getsockname()), connect("AF_INET", udp.getsockname(), "SOCK_DGRAM")]
        box.works("\n".join(scripts))
        box.stops(scripts, "--mode", "0407")


def test_sockets_and_processes_outside_are_out_of_reach(box):
    addresses = [str(box.project / "daemon.sock"), f"\0{box.project}"]
    with socket.socket(socket.AF_UNIX) as named, socket.socket(socket.AF_UNIX) as abstract:
        for server, address in zip((named, abstract), addresses):
            server.bind(address)
            server.listen()
        scripts = [connect("AF_UNIX", address) for address in addresses]
        subprocess.run(["sh", "-ec", "\n".join(scripts)], check=True, **box.options())
        box.stops(scripts)
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, **box.options(env={"KEY": KEY})) as other:
        scopes_signals = "No signal" in box.works("true", "--explain")
        box.stops([f"cat /proc/{other.pid}/environ", *([f"kill -0 {other.pid}"] if scopes_signals else [])])


def test_secrets_and_hooks_in_the_workspace_take_mounts(box):
    box.write("project/.env", KEY)
    box.write("project/.env.test", "tracked")
    subprocess.run(["git", "add", ".env.test"], check=True, **box.options())
    assert box.works("cat .env.test") == "tracked"
    if box.mounts:
        box.stops(["cat .env", "rm .env", "touch .git/hooks/pre-commit", "git config a.b c", "mv .git moved"])
    else:
        assert "~/project/.env stays open" in box.works("true", "--explain")


def test_a_deny_is_enforced_or_nothing_runs(box):
    for file in ("papers/a.txt", "project/a/b/c.secret", "project/vendor/lib.c"):
        box.write(file, KEY)
    box.policy("rules: [{kind: read, pattern: ~/papers, op: deny}]")
    box.stops(["cat ~/papers/a.txt"])

    box.policy("rules: [{kind: read, pattern: './**/*.secret', op: deny},"
               " {kind: edit, pattern: vendor/**, op: deny}]")
    scripts = ["cat a/b/c.secret", "mv a/b moved", "touch vendor/new", "mv vendor moved"]
    box.stops(scripts, "--mode", "0445")
    if box.mounts:
        box.stops(scripts)
    else:
        box.refuses("only a mount")

    for pattern in ("*.lock", "missing/**", "a/*.c"):
        box.policy(f"rules: [{{kind: edit, pattern: '{pattern}', op: deny}}]")
        box.refuses("a new file could match")
        box.works("true", "--mode", "0445")


def test_a_deny_for_any_folder_holds_outside_the_workspace(box):
    box.write(".cache/a/b/c/d/e.Planted", KEY)
    box.write(".cache/a/b/c/d/e.txt", "text")
    box.policy("rules: [{kind: read, pattern: '*.planted', op: deny}]")
    # Without the external digit there is little to search.
    assert box.works("cat ~/.cache/a/b/c/d/e.txt; ! cat ~/.cache/a/b/c/d/e.Planted", "--mode", "0007") == "text"


def test_an_allow_opens_a_folder_and_a_credential_only_by_its_name(box):
    for file in (".npmrc", ".config/gh/hosts.yml", "notes/a.txt"):
        box.write(file, KEY)
    box.policy("rules: [{kind: read, pattern: ~/.npmrc, op: allow},"
               " {kind: edit, pattern: ~/notes/**, op: allow},"
               " {kind: edit, pattern: ~/.config, op: allow}]")
    box.works("cat ~/.npmrc; touch ~/notes/b.txt")
    box.stops(["cat ~/.config/gh/hosts.yml", "echo >> ~/.npmrc", "touch ~/.config/ambit/more.yaml"])
    box.stops(["touch ~/notes/c.txt"], "--role", "review")


def test_a_role_writes_only_its_paths(box):
    for file in ("docs/a.txt", "README.md", "src/main.c"):
        box.write(f"project/{file}", "text")
    box.works('touch docs/b.txt; echo 1 >> README.md; rm "$(mktemp)"; test $AMBIT_ROLE = docs',
              "--role", "docs")
    box.stops(["echo 1 >> src/main.c", "touch new.c"], "--role", "docs")


def test_more_writable_files_than_descriptors(box):
    for number in range(100):
        box.write(f"project/{number}.md", "")
    limited = ["sh", "-c", 'ulimit -Sn 40; exec "$@"', "sh",
               *box.words("echo 1 > 99.md; ulimit -n", "--role", "docs")]
    assert subprocess.run(limited, capture_output=True, **box.options()).stdout == "40\n"


def test_a_run_inside_a_run_only_tightens(box):
    inner = f"{box.program} run --mode"
    box.works(f"{inner} 7777 -- touch new")
    box.stops([f"{inner} 7777 -- touch ~/new", f"{inner} 0445 -- touch other"])


def test_the_status_signals_streams_and_terminal_pass_through(box):
    assert box.run("exit 42").returncode == 42
    with subprocess.Popen(box.words("echo up; exec cat"), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          **box.options()) as child:
        assert child.stdout.readline() == "up\n"
        child.terminate()
        assert child.wait() == -signal.SIGTERM
    with box.write("log", "").open("w") as log:
        subprocess.run(box.words("echo text > /dev/stdout"), stdout=log, check=True, **box.options())
    assert (box.home / "log").read_text() == "text\n"
    ours, theirs = pty.openpty()
    subprocess.run(box.words("test -t 0; stty size"), stdin=theirs, stdout=theirs, check=True,
                   **box.options())
    assert os.read(ours, 100).split() == [b"0", b"0"]
    os.close(ours)
    os.close(theirs)


def test_root_keeps_only_its_rights_over_files(box):
    assert int(box.works("grep CapPrm /proc/self/status").split()[1], 16) & ~0b1011 == 0


def test_git_works_also_in_a_linked_worktree(box):
    box.write(".gitconfig", "[user]\nname = Test\nemail = test@example.com\n")
    box.works("echo 1 > a; git add a; git commit -qm one; git switch -qc two\n"
              "echo 2 > a; git stash -q; git gc -q")
    subprocess.run(["git", "worktree", "add", "-q", "../linked"], check=True, **box.options())
    box.works("echo 3 > a; git commit -qam three", cwd=box.home / "linked")


def test_a_git_file_that_leads_to_no_repository_opens_nothing(box):
    project = box.write("papers/worktrees/a/.git", "gitdir: .").parent
    box.write(project / "gitdir", ".git")
    box.stops(["touch ~/papers/new"], cwd=project)


BUILDS = {
    "cmake": ({"CMakeLists.txt": "cmake_minimum_required(VERSION 3.13)\nproject(a C)\nadd_executable(a a.c)",
               "a.c": '#include <stdio.h>\nint main(void) { puts("built"); }'},
              "cmake -B build >&2; cmake --build build >&2; build/a"),
    "npm": ({"package.json": '{"dependencies": {"a": "file:a"},'
                             ' "scripts": {"build": "node -e \\"require(\'a\')\\""}}',
             "a/package.json": '{"name": "a", "version": "1.0.0"}', "a/index.js": "console.log('built')",
             "../.npmrc": "fund=false\n"},
            "npm install --offline --install-links --no-audit >&2; npm run --silent build"),
    "python3": ({"a.py": "import multiprocessing\nwith multiprocessing.Pool(1) as pool:\n"
                         "  print(*pool.map(str, ['built']))"},
                "python3 -m venv --without-pip .venv\n"
                ".venv/bin/python -m compileall -q a.py; .venv/bin/python a.py"),
    "cargo": ({"Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"',
               "src/main.rs": 'fn main() { println!("built"); }', "../.cargo/config.toml": ""},
              "cargo run --offline --quiet"),
}


def folder_of(program, public):
    """Where any user finds the program. A Rust tool chain lies in somebody's home, so it is linked out."""
    if program != "cargo":
        return pathlib.Path(shutil.which(program)).parent if program == "npm" else "/usr/bin"
    if not (public / "rust").exists():
        root = subprocess.run(["rustc", "--print", "sysroot"], check=True, capture_output=True,
                              text=True).stdout
        if root.strip() == "/usr":
            return "/usr/bin"
        (public / "rust").mkdir()
        parts = [pathlib.Path(root.strip(), part) for part in ("bin", "lib")]
        can_link = parts[0].stat().st_dev == public.stat().st_dev
        subprocess.run(["cp", "-al" if can_link else "-a", *parts, public / "rust"], check=True)
    return public / "rust/bin"


@pytest.mark.parametrize("place", ["elsewhere"], indirect=True)
@pytest.mark.parametrize("program", BUILDS)
def test_real_builds_work_without_the_network(box, public, program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    files, script = BUILDS[program]
    for name, text in files.items():
        box.write(f"project/{name}", text)
    box.write(".ssh/id_ed25519", KEY)
    path = f"{folder_of(program, public)}:{box.scratch.env['PATH']}"
    assert box.works(script, "--mode", "0407", env={"PATH": path}) == "built\n"


def test_bad_input_runs_nothing(scratch):
    for words, status, message in [(["run"], 64, "give a command"),
                                   (["run", "--mode", "9", "--", "touch", "ran"], 64, "octal"),
                                   (["run", "--role", "reveiw", "--", "touch", "ran"], 64, '"review"'),
                                   (["run", "--", "no-such-program"], 127, "no-such-program")]:
        run = scratch.ambit(*words)
        assert run.returncode == status and message in run.stderr, run
    scratch.write(".config/ambit/policy.yaml", "rules: [")
    assert scratch.ambit("run", "--", "touch", "ran").returncode == 65
    assert not (scratch.project / "ran").exists()


def test_the_commands_words_arrive_unchanged(scratch):
    words = ["", "--mode", "[a,b]", "--", "check", "++", "a b", "-h"]
    assert scratch.ambit("run", "--", "printf", "%s\n", *words).stdout.split("\n")[:-1] == words
