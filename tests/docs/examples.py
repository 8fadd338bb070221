"""Follows a page's examples as a reader would: from top to bottom, in one shell, in a scratch project.

In a `console` block, a line that starts with `$ ` is a command. It goes on after a backslash, and on lines
that start with `> `. The other lines are its output and errors, where `...` stands for any text within a
line or, alone on its line, for any lines. The home folder is shown as `~`.

Any other block whose first line is `# PATH` or `// PATH`, with PATH starting `~/` or `.`, is written to that
file. YAML and TOML files keep that line, as a reader who pastes them would; other files lose it.
"""
import dataclasses
import re
import shlex
import subprocess

from pages import blocks

FILE_HEADING = re.compile(r"(?:#|//) ((?:~/|\.)\S+)")
END_OF_STEP = r"""step_status=$?; printf '\0'; (exit $step_status)"""


@dataclasses.dataclass
class Step:
    line: int
    command: str
    output: list = dataclasses.field(default_factory=list)


def console_steps(block):
    steps = []
    for number, line in enumerate(block.lines, block.first_line):
        if line.startswith("$ "):
            steps.append(Step(number, line[2:]))
            continue
        assert steps, f"line {number}: a console block starts with `$ `"
        step = steps[-1]
        if not step.output and (line.startswith("> ") or line == ">" or step.command.endswith("\\")):
            step.command += "\n" + re.sub(r"^> ?", "", line)
        else:
            step.output.append(line)
    return steps


def file_step(block, path):
    lines = block.lines if path.endswith((".yaml", ".yml", ".toml")) else block.lines[1:]
    target = "~/" + shlex.quote(path[2:]) if path.startswith("~/") else shlex.quote(path)
    text = shlex.quote("\n".join(lines))
    return Step(block.first_line, f'mkdir -p "$(dirname {target})" && printf "%s\\n" {text} >{target}')


def steps_of(text):
    steps = []
    for block in blocks(text):
        if block.language == "console":
            steps += console_steps(block)
        elif block.lines and (heading := FILE_HEADING.fullmatch(block.lines[0])):
            steps.append(file_step(block, heading[1]))
    return steps


def tidy(lines):
    """Spaces at the ends of lines, and blank lines at the end, do not show on a page."""
    return "".join(line.rstrip() + "\n" for line in "\n".join(lines).rstrip().splitlines())


def matches(expected, output):
    def pattern(line):
        return r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line).replace(r"\.\.\.", ".*") + "\n"

    return re.fullmatch("".join(map(pattern, expected.splitlines())), output) is not None


def outputs_of(steps, scratch):
    program = scratch.home / ".local/bin/ambit"
    program.parent.mkdir(parents=True)
    program.symlink_to(scratch.program)
    script = scratch.root / "page.sh"
    script.write_text("".join(f"{step.command}\n{END_OF_STEP}\n" for step in steps))
    identity = {f"GIT_{who}_{what}": value for who in ("AUTHOR", "COMMITTER")
                for what, value in (("NAME", "Test"), ("EMAIL", "test@example.com"))}
    env = scratch.env | identity | {"PATH": f"{program.parent}:{scratch.env['PATH']}"}
    printed = subprocess.run(["bash", script], cwd=scratch.project, env=env, stdin=subprocess.DEVNULL,
                             stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=120).stdout
    printed = printed.replace(str(scratch.home), "~")
    return [tidy(output.splitlines()) for output in printed.split("\0")]


def faults_in(text, scratch):
    """A paragraph for each command that does not print what the page says."""
    steps = steps_of(text)
    *outputs, rest = outputs_of(steps, scratch)
    faults = [f"line {step.line}: $ {step.command}\n--- expected\n{tidy(step.output)}--- printed\n{output}"
              for step, output in zip(steps, outputs) if not matches(tidy(step.output), output)]
    if len(outputs) < len(steps):
        faults.append(f"line {steps[len(outputs)].line}: the shell stopped here\n{rest}")
    return faults
