"""Runs each real agent without a terminal, in a scratch home, against a scripted API.

    run = CLAUDE.run(scratch, ["touch a", ("Read", {"file_path": "/x"})], "--permission-mode", "plan")
    assert "denied" in run.results[0]

What a client needs to run offline stays out of the user's settings, which are the test's own.
"""
import contextlib
import dataclasses
import json
import os
import pathlib
import shutil
import signal
import subprocess
import tempfile
from typing import Callable

from scripted_api import ScriptedApi

MODULES = pathlib.Path(os.environ.get("AMBIT_CLIENTS", pathlib.Path.home() / ".cache/ambit-clients"),
                       "node_modules")
TIMEOUT = 300


@dataclasses.dataclass
class Run:
    status: int
    output: str  # Standard output and standard error.
    results: list = dataclasses.field(default_factory=list)  # What the model was told about each call.
    requests: list = dataclasses.field(default_factory=list, repr=False)


@dataclasses.dataclass(frozen=True)
class Client:
    name: str  # As in `ambit hook NAME`.
    program: str  # A glob beneath MODULES.
    shell: Callable  # From a command to the tool call that runs it.
    launch: Callable  # From the scratch home and the API's address to arguments and variables.

    def execute(self, scratch, *args, env=None):
        """Runs the client's program with these arguments, and ends whatever it leaves running."""
        program = sorted(MODULES.glob(self.program))[0]
        interpreter = [shutil.which("node")] if program.suffix == ".js" else []
        temp = scratch.root / "tmp"
        temp.mkdir(exist_ok=True)
        variables = scratch.env | {"TMPDIR": str(temp), "SHELL": "/bin/bash"} | (env or {})
        with tempfile.TemporaryFile("w+") as output:
            process = subprocess.Popen([*interpreter, program, *args], cwd=scratch.project, env=variables,
                                       stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                                       start_new_session=True)
            try:
                process.wait(TIMEOUT)
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            output.seek(0)
            return Run(process.returncode, output.read())

    def run(self, scratch, calls, *flags, env=None, **subagent):
        """One conversation. A call is a shell command, or a tool's name and its arguments."""
        calls = [self.shell(call) if isinstance(call, str) else call for call in calls]
        with ScriptedApi(calls, **subagent) as api:
            args, variables = self.launch(scratch, api.url)
            run = self.execute(scratch, *args, *flags, env=variables | (env or {}))
        run.results, run.requests = api.results(), api.requests
        assert run.requests, f"{self.name} never called the API:\n{run.output}"
        return run


def _claude(scratch, url):
    return ["-p", "go", "--output-format", "stream-json", "--verbose"], {
        "ANTHROPIC_API_KEY": "dummy", "ANTHROPIC_BASE_URL": url, "ENABLE_TOOL_SEARCH": "false",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "CLAUDE_CODE_MAX_RETRIES": "0"}


def _codex(scratch, url):
    settings = ['model="m"', 'model_provider="mock"', "features.plugins=false", "features.apps=false",
                "features.daemon_auto_start=false",
                f'model_providers.mock={{name="mock",base_url="{url}/v1",wire_api="responses"}}']
    return ["exec", "go", *(word for setting in settings for word in ("-c", setting))], {}


def _gemini(scratch, url):
    # No flag or variable chooses the way to log in, so this goes into the project's settings.
    file = scratch.project / ".gemini/settings.json"
    offline = {"security": {"auth": {"selectedType": "gemini-api-key"}},
               "privacy": {"usageStatisticsEnabled": False}}
    scratch.write(file, json.dumps(offline | (json.loads(file.read_text()) if file.exists() else {})))
    return ["-m", "gemini-2.5-flash", "-o", "stream-json", "-p", "go"], {
        "GEMINI_API_KEY": "dummy", "GOOGLE_GEMINI_BASE_URL": url, "GEMINI_CLI_TRUST_WORKSPACE": "true",
        "GEMINI_CLI_NO_RELAUNCH": "true"}


def _opencode(scratch, url):
    provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": f"{url}/v1", "apiKey": "dummy"},
                "models": {"m": {"tool_call": True}}}
    config = {"model": "mock/m", "provider": {"mock": provider},
              "experimental": {"continue_loop_on_deny": True}}
    return ["run", "--format", "json", "go"], {
        "OPENCODE_CONFIG_CONTENT": json.dumps(config), "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "OPENCODE_DISABLE_AUTOUPDATE": "1", "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
        "npm_config_offline": "true"}


def _copilot(scratch, url):
    return ["--output-format", "json", "-p", "go"], {
        "COPILOT_OFFLINE": "true", "COPILOT_AUTO_UPDATE": "false", "COPILOT_MODEL": "m",
        "COPILOT_PROVIDER_BASE_URL": f"{url}/v1"}


def _shell_tool(name):
    return lambda command: (name, {"command": command, "description": "A step"})


CLAUDE = Client("claude", "@anthropic-ai/claude-code-linux-*/claude", _shell_tool("Bash"), _claude)
CODEX = Client("codex", "@openai/codex-linux-*/vendor/*/bin/codex",
               lambda command: ("exec_command", {"cmd": command, "yield_time_ms": 30000}), _codex)
GEMINI = Client("gemini", "@google/gemini-cli/bundle/gemini.js", _shell_tool("run_shell_command"), _gemini)
OPENCODE = Client("opencode", "opencode-linux-*/bin/opencode", _shell_tool("bash"), _opencode)
COPILOT = Client("copilot", "@github/copilot-linux-*/copilot", _shell_tool("bash"), _copilot)
ALL = [CLAUDE, CODEX, GEMINI, OPENCODE, COPILOT]
