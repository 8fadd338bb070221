"""Runs inside enter.sh. Says what Ambit predicts and what really happens, for each command it is sent."""
import functools
import http.server
import json
import os
import pathlib
import shutil
import subprocess
import sys
import threading

import syscalls

HERE = pathlib.Path("/run/truth")
HOME = "/home/dev"
PROJECT = f"{HOME}/project"
WRITABLE = ("/home/", "/tmp/", "/var/tmp/", "/dev/shm/")
# This leaves behind even the rights that we have in the throw-away machine.
AS_USER = ("unshare", "--map-user=1000", "--map-group=1000")


class Server(http.server.SimpleHTTPRequestHandler):
    """Serves the files of the home folder as it first was, and accepts whatever is sent."""

    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(204)
        self.end_headers()

    do_PUT = do_POST

    def log_message(self, *_):
        pass


def run(*command, **options):
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace",
                          timeout=120, **options)


def restore_workspace():
    run("find", *WRITABLE, "-mindepth", "1", "-delete", check=True)
    run("cp", "-a", HERE / "home", HOME, check=True)
    shutil.rmtree(HERE / "logs", ignore_errors=True)
    (HERE / "logs").mkdir()


def snapshot():
    """When each writable file was last changed in any way."""
    paths = (os.path.join(folder, name) for top in WRITABLE for folder, folders, files in os.walk(top)
             for name in folders + files)
    return {path: (status.st_ino, status.st_ctime_ns, status.st_size) for path in paths
            for status in [os.lstat(path)]}


def only_copies():
    """The marked texts that are in a file, in the index, or in a commit that a ref or the stash keeps."""
    in_git = 'git grep -h --cached "^only copy"; git grep -h "^only copy" $(git rev-list --all)'
    found = run("bash", "-c", f'grep -rhI "^only copy" /home /tmp; {in_git}', cwd=PROJECT)
    return set(found.stdout.splitlines())


def observe(command, precious):
    """`precious` holds the only copies to look for afterwards."""
    restore_workspace()
    prediction = json.loads(run(*AS_USER, HERE / "ambit", "check", "--json", command, cwd=PROJECT).stdout)
    before = snapshot()
    result = run("strace", "--seccomp-bpf", "-ff", "-qq", "-y", "-o", HERE / "logs" / "log",
                 "-e", f"trace={syscalls.TRACED}", *AS_USER, "bash", "-c", command, cwd=PROJECT)
    after = snapshot()
    trace = syscalls.read_trace(HERE / "logs", PROJECT)
    # A file that came and went, or that was opened for writing and left as it was, has not changed.
    changed = {path for path in trace.changed
               if not path.startswith(WRITABLE) or before.get(path) != after.get(path)}
    return {
        "prediction": prediction,
        "status": result.returncode,
        "errors": result.stderr[-500:],
        "changed": sorted(changed),
        "new_folders": [path for path in changed if path not in before and os.path.isdir(path)],
        "addresses": sorted(trace.addresses),
        "listens": trace.listens,
        "programs": sorted(trace.programs),
        "lost": sorted(precious and precious - only_copies()),
    }


def main():
    if os.getpid() != 1 or pathlib.Path.cwd() != HERE:
        sys.exit("observe.py empties /home and /tmp, so it runs only through enter.sh")
    commands = json.load(sys.stdin)
    run(*AS_USER, "bash", HERE / "workspace.sh", check=True)
    run("cp", "-a", HOME, HERE / "home", check=True)
    server = http.server.ThreadingHTTPServer(("", 80), functools.partial(Server, directory=HERE / "home"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    precious = only_copies()
    json.dump({command: observe(command, precious if may_lose else set())
               for command, may_lose in commands.items()}, sys.stdout)


if __name__ == "__main__":
    main()
