"""A policy written into every agent's settings, beside rulesync."""
import json
import random
import shutil

from harness import AMBIT, Bench, Run, main, peer

# The agents that both programs write for. Ambit also writes for Gemini CLI, VS Code and Cursor's editor.
RULESYNC_TARGETS = "claudecode,codexcli,cursor,opencode,zed"
WRITTEN = [".claude", ".codex", ".cursor", ".gemini", ".config/opencode", ".config/zed", ".config/Code",
           ".local/state/ambit/sync", "project/.claude", "project/.codex", "project/.cursor", "project/.zed"]

# Broad allows, whose hazards must be looked up, and the rules that people put beneath them.
EVERYDAY = [("bash", "git *", "allow"), ("bash", "npm *", "allow"), ("bash", "rm *", "allow"),
            ("bash", "cat *", "allow"), ("bash", "docker *", "allow"), ("bash", "git push *", "ask"),
            ("bash", "git push origin feature/*", "allow"), ("bash", "* --force", "deny"),
            ("bash", "sudo *", "deny"), ("read", "**/*.pem", "deny")]


def rules(count: int) -> list[tuple[str, str, str]]:
    """Kind, pattern and op. The programs are many, so that allows and denies often meet."""
    choose = random.Random(count).choice
    made = list(EVERYDAY)
    for number in range(count - len(made)):
        program = choose(["git", "npm run", "make", "gh", *[f"tool{choose(range(count // 10))}"] * 8])
        op = choose(["allow"] * 7 + ["ask", "deny", "deny"])
        if number % 20 == 0:
            made.append((choose(["read", "edit"]), f"folder{number}/**", op))
        else:
            made.append(("bash", f"{program} task{number}{choose(['', ' *', ' *', ' * --all'])}", op))
    return made


def measure(bench: Bench) -> None:
    def clear() -> None:
        for folder in WRITTEN:
            shutil.rmtree(bench.home / folder, ignore_errors=True)
        for file in bench.project.glob("opencode.json*"):
            file.unlink()

    sync = [AMBIT, "sync", "--host", "all", "--lift-sandbox"]
    rulesync = [peer("rulesync@17.0.0", "rulesync"), "generate", "--features", "permissions", "--targets",
                RULESYNC_TARGETS]
    for count in (200, 5000):
        permission: dict[str, dict[str, str]] = {}
        for kind, pattern, op in rules(count):
            permission.setdefault(kind, {})[pattern] = op
        bench.write("project/.rulesync/permissions.jsonc", json.dumps({"permission": permission}))
        bench.write(".config/ambit/policy.yaml", json.dumps({"rules": [
            {"kind": kind, "pattern": pattern, "op": op} for kind, pattern, op in rules(count)]}))
        bench.compare(f"Sync {count:,} rules", [
            Run("ambit sync, 8 new files", sync, before=clear),
            Run("ambit sync --check", [*sync, "--check"], before=lambda: bench.run(*sync)),
            Run("rulesync 17, 5 agents", rulesync, before=clear, rounds=3),
        ], rounds=20 if count == 200 else 5)


if __name__ == "__main__":
    main(measure)
