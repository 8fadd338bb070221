"""Moves this process into namespaces of its own, where a real client can reach nothing but loopback."""
import ctypes
import fcntl
import os
import pathlib
import socket
import struct

CLONE_NEWNS, CLONE_NEWUSER, CLONE_NEWNET = 0x20000, 0x10000000, 0x40000000
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
# Not root, because Claude Code refuses some modes to root, and so that children hold no capabilities.
USER_ID = 1000
MANAGED_SETTINGS = ["ambit", "claude-code", "codex", "cursor", "gemini-cli", "github-copilot", "opencode"]


def _call(function, *args):
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*args) != 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")


def isolate():
    """Call it once, before any thread is started. It cannot be undone."""
    uid, gid = os.getuid(), os.getgid()
    _call("unshare", CLONE_NEWUSER | CLONE_NEWNET | CLONE_NEWNS)
    pathlib.Path("/proc/self/setgroups").write_text("deny")
    pathlib.Path("/proc/self/uid_map").write_text(f"{USER_ID} {uid} 1")
    pathlib.Path("/proc/self/gid_map").write_text(f"{USER_ID} {gid} 1")

    with socket.socket() as control:
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
    for name in MANAGED_SETTINGS:
        if os.path.isdir(f"/etc/{name}"):
            _call("mount", b"none", f"/etc/{name}".encode(), b"tmpfs", ctypes.c_ulong(0), None)
