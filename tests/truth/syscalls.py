"""Reads what `strace -ff -y` recorded: the paths changed, the addresses tried and the programs started."""
import dataclasses
import os
import re

# Which of a call's path arguments it changes.
ALL, LAST = slice(None), slice(-1, None)
CHANGES = dict.fromkeys(
    "creat truncate ftruncate fallocate unlink unlinkat rmdir mkdir mkdirat mknod mknodat rename renameat "
    "renameat2 chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat".split(), ALL
) | dict.fromkeys("link linkat symlink symlinkat".split(), LAST)
OPENS = ["open", "openat", "openat2"]
CONNECTS = ["connect", "sendto", "sendmsg", "sendmmsg"]
FORKS = ["clone", "clone3", "fork", "vfork"]
# With the question mark, strace passes over a call that this processor lacks.
TRACED = ",".join(f"?{name}" for name in [*CHANGES, *OPENS, *CONNECTS, *FORKS, "chdir", "fchdir", "execve",
                                          "listen"])

CALL = re.compile(r"(\w+)\((.*)\) += (.*)")
PATH_ARGUMENT = re.compile(r'(?:\w+<([^>]*)>, )?"((?:[^"\\]|\\.)*)"|\w+<(/[^>]*)>')
ADDRESS = re.compile(r'inet_addr\("([^"]+)"\)|inet_pton\(AF_INET6, "([^"]+)"')


@dataclasses.dataclass
class Trace:
    changed: set = dataclasses.field(default_factory=set)
    addresses: set = dataclasses.field(default_factory=set)
    programs: set = dataclasses.field(default_factory=set)
    listens: bool = False


def _paths(arguments, cwd):
    """The paths that a call names, with every link resolved but the last."""
    for folder, name, opened in PATH_ARGUMENT.findall(arguments):
        parent, last = os.path.split(opened or os.path.join(folder or cwd, name).rstrip("/") or "/")
        yield os.path.normpath(os.path.join(os.path.realpath(parent), last))


def _read_process(logs, pid, cwd, trace):
    for line in logs.pop(pid, "").splitlines():
        if not (call := CALL.match(line)):
            continue
        name, arguments, result = call.groups()
        # What only the read-only disk prevented would have happened on a user's machine.
        happened = not result.startswith("-1") or "EROFS" in result
        if name in CONNECTS:
            trace.addresses.update(v4 or v6 for v4, v6 in ADDRESS.findall(arguments))
        elif not happened:
            continue
        elif name in FORKS:
            _read_process(logs, result, cwd, trace)
        elif name in ("chdir", "fchdir"):
            cwd = os.path.realpath(next(_paths(arguments, cwd)))
        elif name == "listen":
            trace.listens = True
        elif name == "execve":
            trace.programs.add(os.path.basename(next(_paths(arguments, cwd))))
        elif name in CHANGES:
            trace.changed.update(list(_paths(arguments, cwd))[CHANGES[name]])
        elif re.search("O_WRONLY|O_RDWR|O_CREAT", arguments):
            trace.changed.update(list(_paths(result if "<" in result else arguments, cwd))[LAST])


def read_trace(folder, cwd):
    """`folder` holds one log for each process, named `log.PID`."""
    logs = {log.suffix[1:]: log.read_text(errors="replace") for log in folder.iterdir()}
    trace = Trace()
    while logs:
        _read_process(logs, min(logs, key=int), cwd, trace)
    return trace
