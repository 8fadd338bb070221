"""One hook call as a whole process, with the log on: in every host's protocol, and beside other guards."""
import json
import pathlib

from harness import AMBIT, TRUE, Bench, Run, main, peer

ROUTINE = "git status --short && grep -n TODO src/main.py | head -20"
# Only judged, never run.
REFUSED = "git push --force origin main"
MEBIBYTE = 2**20

# Each host's shell tool, and the flag that makes cc-safety-net speak its protocol.
HOSTS = {"claude": ("Bash", "--coding-cli"), "codex": ("Bash", "--codex"),
         "gemini": ("run_shell_command", "--gemini-cli"), "opencode": ("bash", None),
         "copilot": ("bash", "--copilot-cli"), "cursor": ("Shell", "--cursor")}


def payload(bench: Bench, host: str, tool: str, arguments: dict[str, str]) -> pathlib.Path:
    cwd = str(bench.project)
    usual: dict[str, object] = {"session_id": "s", "cwd": cwd, "tool_name": tool, "tool_input": arguments}
    claude = usual | {"hook_event_name": "PreToolUse", "permission_mode": "default"}
    return bench.write("payload.json", json.dumps({
        "claude": claude,
        "codex": claude,
        "gemini": usual | {"hook_event_name": "BeforeTool"},
        "opencode": {"input": {"tool": tool}, "output": {"args": arguments}, "directory": cwd},
        "copilot": {"sessionId": "s", "cwd": cwd, "toolName": tool, "toolArgs": arguments},
        "cursor": usual | {"hook_event_name": "preToolUse", "workspace_roots": [cwd]},
    }[host]))


def hooks(host: str, stdin: pathlib.Path) -> list[Run]:
    runs = [Run(f"ambit hook {host}", [AMBIT, "hook", host], stdin)]
    if flag := HOSTS[host][1]:
        program = peer("cc-safety-net@2.4.5", "cc-safety-net")
        runs.append(Run("cc-safety-net 2.4.5", [program, "hook", flag], stdin, rounds=5))
    return runs


def codex_execpolicy(bench: Bench, command: str) -> Run:
    """Codex's native program, without the Node script that npm puts before it. It takes words, not shell text."""
    modules = pathlib.Path(peer("@openai/codex@0.177.4", "codex")).parents[1]
    program = min(modules.glob("@openai/codex-*/vendor/*/bin/codex"))
    rules = bench.write("one.rules", 'prefix_rule(pattern=["git", "push", "--force"], decision="forbidden")\n')
    return Run("codex execpolicy 0.177.4", [program, "execpolicy", "check", "--rules", rules, *command.split()],
               rounds=20)


def measure(bench: Bench) -> None:
    bench.write("project/src/main.py", "print('hello')\n")
    for host, (tool, _) in HOSTS.items():
        stdin = payload(bench, host, tool, {"command": ROUTINE})
        bench.compare(f"Routine command, {host}", [*hooks(host, stdin), TRUE], rounds=500)

    stdin = payload(bench, "claude", "Bash", {"command": REFUSED})
    bench.compare("Refused command", [*hooks("claude", stdin), codex_execpolicy(bench, REFUSED), TRUE], rounds=500)

    line = 'print("a line of a generated file")\n'
    for size in (1, 32):
        content = line * (size * MEBIBYTE // len(line))
        stdin = payload(bench, "claude", "Write", {"file_path": f"{bench.project}/big.py", "content": content})
        # cc-safety-net refuses the larger payload without judging it.
        bench.compare(f"Write of {size} MiB", hooks("claude", stdin)[:None if size == 1 else 1])
    for title, command in (("Here-document of 100 KB", f"cat > big.py <<'END'\n{line * 2800}END"),
                           ("1,000 commands in one call", "\n".join(f"wc -l src/{n}.py" for n in range(1000)))):
        bench.compare(title, hooks("claude", payload(bench, "claude", "Bash", {"command": command})))


if __name__ == "__main__":
    main(measure)
