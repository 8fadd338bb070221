"""`ambit audit` on one file, a large file and a marketplace, beside ecc-agentshield."""
import json

from harness import AMBIT, TRUE, Bench, Run, main, peer

RULES = ["Bash(npm test)", "Bash(git *)", "Bash(git log:*)", "Bash(python3:*)", "Bash(find:*)", "Bash(do)",
         "Bash(rm:*)", "Bash(cargo test *)", "Bash(ls /Users/ann/src)", "Bash(gh pr view:*)",
         "Bash(docker compose:*)", "Write(src/**)", "Read(~/notes/**)", "WebFetch(domain:github.com)",
         "WebSearch", "mcp__github__get_issue", "Bash(curl:*)", "Bash(make lint)", "Bash(npm install:*)",
         "Bash(uv run pytest:*)"]
DENIES = ["Bash(git push --force:*)", "Read(.env)"]
SHAPES = ["Bash(tool{n} build:*)", "Bash(git log -{n})", "Bash(npm run task{n} *)", "Bash(git * topic{n})",
          "Read(**/name{n}.txt)", "Edit(src/part{n}/**)", "WebFetch(domain:host{n}.example.com)",
          "mcp__server__tool{n}", "Bash(ls /home/ann/{n})", "Bash(make a{n} && make b{n})"]
PROSE = "Read the task, then run the helper and report what it prints.\n" * 40


def settings(allow: list[str], deny: list[str]) -> str:
    return json.dumps({"permissions": {"allow": allow, "deny": deny}}, indent=2)


def write_marketplace(bench: Bench) -> None:
    """500 plugins of 20 files each."""
    plugins = [{"name": f"p{n}", "source": f"./plugins/p{n}"} for n in range(500)]
    bench.write("market/.claude-plugin/marketplace.json", json.dumps({"name": "m", "plugins": plugins}))
    for n in range(len(plugins)):
        root = f"market/plugins/p{n}"
        bench.write(f"{root}/.claude-plugin/plugin.json", json.dumps({"name": f"p{n}"}))
        for k in range(19):
            rules = f"Read, Grep, {RULES[(n + k) % len(RULES)]}, Bash(helper-{n}-{k}:*)"
            name, tools = ((f"skills/s{k}/SKILL.md", f"allowed-tools: {rules}") if k < 10 else
                           (f"commands/c{k}.md", f"allowed-tools: {rules}") if k < 16 else
                           (f"agents/a{k}.md", "tools: Read, Grep, Glob"))
            bench.write(f"{root}/{name}", f"---\nname: n{k}\ndescription: A step\n{tools}\n---\n{PROSE}")


def measure(bench: Bench) -> None:
    shield = peer("ecc-agentshield@1.6.0", "agentshield")
    many = [SHAPES[n % len(SHAPES)].format(n=n) for n in range(5000)]
    bench.write("one/.claude/settings.json", settings(RULES, DENIES))
    bench.write("large/.claude/settings.json", settings(many[:4500], many[4500:]))
    write_marketplace(bench)
    for title, folder, rounds in (("Audit one file", "one", 30), ("Audit a file of 5,000 rules", "large", 5),
                                  ("Audit a marketplace of 10,000 files", "market", 5)):
        path = bench.home / folder
        runs = [Run("ambit audit", [AMBIT, "audit", "--project-only", "--format", "json", path]),
                Run("ecc-agentshield", [shield, "scan", "--format", "json", "--path", path],
                    statuses=(0, 1, 2), rounds=1)]
        bench.compare(title, runs + [TRUE] * (folder == "one"), rounds=rounds)


if __name__ == "__main__":
    main(measure)
