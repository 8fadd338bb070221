"""Each way to install Ambit gives an ordinary user a working guard, outside the checkout."""
import json
import os
import pathlib
import pwd
import shutil
import subprocess
import tempfile

import pytest

from conftest import AMBIT, ROOT

SHARED_FILES = ["man/man1/ambit.1*", "bash-completion/completions/ambit", "zsh/*/_ambit",
                "fish/vendor_completions.d/ambit.fish", "ambit/ambit.bash"]


class User:
    """Owns the scratch folder and runs commands in it. Root hands both to `nobody`."""

    def __init__(self, scratch):
        self.scratch = scratch
        self.identity = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            subprocess.run(["chown", "-hR", f"{nobody.pw_uid}:{nobody.pw_gid}", scratch.root], check=True)

    def add_to_path(self, folder):
        self.scratch.env["PATH"] = f"{folder}:{self.scratch.env['PATH']}"

    def run(self, *words, stdin=""):
        run = subprocess.run(words, input=stdin, cwd=self.scratch.project, env=self.scratch.env, text=True,
                             capture_output=True, timeout=120, **self.identity)
        assert run.returncode == 0, run.stdout + run.stderr
        return run.stdout


@pytest.fixture(scope="module")
def dist():
    with tempfile.TemporaryDirectory(prefix="ambit-dist-") as folder:
        os.chmod(folder, 0o755)
        subprocess.run([ROOT / "packaging/build", AMBIT.parent, folder], check=True)
        yield pathlib.Path(folder)


def only(folder, pattern):
    [path] = folder.glob(pattern)
    return path


def check_installation(user, prefix, share):
    program = prefix / "bin/ambit"
    assert program.read_bytes().startswith(b"\x7fELF")
    assert "There is no dynamic section" in user.run("readelf", "--dynamic", program)
    for pattern in SHARED_FILES:
        assert only(share, pattern).stat().st_size > 0

    user.add_to_path(program.parent)
    assert user.run("ambit", "--version").startswith("ambit ")
    user.run("ambit", "init", "--host", "claude", "--yes")
    assert "guarded" in user.run("ambit", "doctor", "--host", "claude")

    settings = json.loads((user.scratch.home / ".claude/settings.json").read_text())
    hook = settings["hooks"]["PreToolUse"][0]["hooks"][0]
    assert hook["command"] == str(program)
    for command, answer in {"ls": "allow", "git push --force origin main": "deny"}.items():
        payload = {"hook_event_name": "PreToolUse", "permission_mode": "default", "tool_name": "Bash",
                   "tool_input": {"command": command}, "cwd": str(user.scratch.project)}
        reply = json.loads(user.run(hook["command"], *hook["args"], stdin=json.dumps(payload)))
        assert reply["hookSpecificOutput"]["permissionDecision"] == answer


def check_package(user, prefix, share):
    check_installation(user, prefix, share)
    assert (share / "doc/ambit/copyright").read_text() == (ROOT / "LICENSE").read_text()
    licences = (share / "doc/ambit/library-licences.txt").read_text()
    for title in ("glibc", "gcc-", "re2", "libyaml", "zlib", "/usr/share/common-licenses/LGPL-2.1"):
        assert f"\n======== {title}" in licences


@pytest.mark.parametrize("file, spelling", [
    ("packaging/claude-plugin/.claude-plugin/plugin.json", '"version": "{}"'),
    ("bindings/rust/Cargo.toml", '\nversion = "{}"')])
def test_each_manifest_has_the_programs_version(scratch, file, spelling):
    assert spelling.format(scratch.ambit("--version").stdout.split()[1]) in (ROOT / file).read_text()


def test_tarball(scratch, dist):
    user, prefix = User(scratch), scratch.home / ".local"
    user.run("mkdir", prefix)
    user.run("tar", "-xf", only(dist, "*.tar.gz"), "-C", prefix, "--strip-components=1")
    check_package(user, prefix, prefix / "share")


def test_deb(scratch, dist):
    root = scratch.root / "root"
    (root / "var/lib/dpkg").mkdir(parents=True)
    user = User(scratch)
    dpkg = ["dpkg", f"--root={root}", f"--log={root}/log", "--force-not-root", "--force-bad-path",
            "--path-include=*"]
    user.run(*dpkg, "--install", only(dist, "*.deb"))
    check_package(user, root / "usr", root / "usr/share")
    user.run(*dpkg, "--purge", "ambit")
    assert not (root / "usr").exists()


def test_npm(scratch, dist):
    user, prefix = User(scratch), scratch.home / "npm"
    user.add_to_path(pathlib.Path(shutil.which("npm")).parent)
    user.run("npm", "install", "--global", "--prefix", prefix, "--offline", "--ignore-scripts", "--no-audit",
             "--no-update-notifier", only(dist, "*.tgz"))
    check_package(user, prefix, prefix / "lib/node_modules/ambit-cli/share")


def test_the_same_build_gives_the_same_packages(dist, tmp_path):
    subprocess.run([ROOT / "packaging/build", AMBIT.parent, tmp_path], check=True)
    subprocess.run(["sha256sum", "--check", dist / "SHA256SUMS"], cwd=tmp_path, check=True)


def test_build_from_a_clone(scratch):
    """It builds the last commit, in the caller's environment so as to share the compiler cache."""
    clone, prefix = scratch.root / "clone", scratch.home / ".local"
    subprocess.run(["git", "clone", "-q", "--depth=1", ROOT.as_uri(), clone], check=True)
    for step in (["-B", "build", "-G", "Ninja", "-DAMBIT_TESTS=OFF"], ["--build", "build"],
                 ["--install", "build", "--prefix", prefix]):
        subprocess.run(["cmake", *step], cwd=clone, check=True)
    shutil.rmtree(clone)
    check_installation(User(scratch), prefix, prefix / "share")
    assert only(prefix, "lib*/libambit.so").exists()
