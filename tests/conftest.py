"""Fixtures for every test that runs the built program. None of them can reach the real home folder."""
import os
import pathlib
import shutil
import subprocess
import tempfile

import pytest

ROOT = pathlib.Path(__file__).resolve().parent.parent
AMBIT = pathlib.Path(os.environ.get("AMBIT", ROOT / "build" / "ambit")).resolve()


class Scratch:
    """A temporary home folder with a git project in it."""

    program = AMBIT

    def __init__(self, folder):
        self.root = folder
        self.home = folder / "home"
        self.project = self.home / "project"
        self.project.mkdir(parents=True)
        self.env = {"HOME": str(self.home), "PATH": "/usr/local/bin:/usr/bin:/bin", "LANG": "C.UTF-8"}
        self.git("init", "-q", "-b", "main")

    def write(self, path, text):
        """Writes a file, named from the home folder."""
        file = self.home / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return file

    def git(self, *args):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        return subprocess.run(["git", *identity, *args], cwd=self.project, env=self.env, check=True,
                              capture_output=True, text=True).stdout

    def ambit(self, *args, stdin="", env=None, cwd=None):
        return subprocess.run([AMBIT, *map(str, args)], input=stdin, cwd=cwd or self.project,
                              env=self.env | (env or {}), capture_output=True, text=True, timeout=120)


@pytest.fixture
def scratch():
    folder = pathlib.Path(tempfile.mkdtemp(prefix="ambit-test-")).resolve()
    yield Scratch(folder)
    shutil.rmtree(folder, ignore_errors=True)
