"""What a policy adds to a hook call, by its number of rules."""
import json
import pathlib
import shutil

from harness import AMBIT, TRUE, Bench, Run, main
from hook import payload

PROGRAMS = ["git", "npm", "docker", "kubectl", "cargo", "make", "gh", "terraform", "uv", "acme"]
OPS = ["allow"] * 7 + ["ask"] + ["deny"] * 2
COMMAND = "git status --short && grep -rn TODO src | head -20 > /tmp/todo.txt"


def rule(number: int) -> dict[str, str]:
    """Mostly allows for commands, as in real policies. One rule in ten is about a path, a host or a tool."""
    op = OPS[number // len(PROGRAMS) % len(OPS)]
    others = [("read", f"private{number}/**"), ("edit", f"generated{number}/*.json"),
              ("fetch", f"host{number}.example.com"), ("mcp", f"server{number}__*")]
    if number % 10 == 9:
        kind, pattern = others[number // 10 % len(others)]
        return {"kind": kind, "pattern": pattern, "op": op}
    return {"pattern": f"{PROGRAMS[number % len(PROGRAMS)]} task{number} *", "op": op}


def policy_text(rules: int) -> str:
    return "rules:\n" + "".join(f"  - {json.dumps(rule(number))}\n" for number in range(rules))


def measure(bench: Bench) -> None:
    bench.write("project/src/main.py", "print('hello')\n")
    stdin = payload(bench, "claude", "Bash", {"command": COMMAND})
    hook: list[str | pathlib.Path] = [AMBIT, "hook", "claude"]

    def forget() -> None:
        shutil.rmtree(bench.home / ".local/state/ambit/cache", ignore_errors=True)

    bench.compare("Hook call, no policy", [TRUE, Run("ambit", hook, stdin)], rounds=500)
    for rules in (200, 5000):
        bench.write(".config/ambit/policy.yaml", policy_text(rules))
        title = f"Hook call, {rules:,} rules"
        bench.compare(title, [TRUE, Run("ambit", hook, stdin)], rounds=500)
        bench.compare(title, [Run("ambit, first call after an edit", hook, stdin, before=forget)])


if __name__ == "__main__":
    main(measure)
