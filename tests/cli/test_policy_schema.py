"""The JSON Schema says what the loader does."""
import json
import re

import jsonschema
import pytest
import yaml
from conftest import ROOT

TEXT = (ROOT / "schema/policy.schema.json").read_text()
SCHEMA = json.loads(TEXT)
DEFINED = SCHEMA["definitions"]

SOUND = [
    "",
    "{$schema: x, x-base: 1, .base: 2, mode: 0447, beyond: deny, unknown: ask, unattended: yes,"
    " workspace: ~/a}",
    "{mode: , rules: , ruleSets: , kinds: , data: , agents: , autoMode: , judge: , agentPermissions: }",
    "{agents: {a: scout}, roles: {scout: {tools: [Read], write: notes/**, rules: [{pattern: a, op: deny}]}}}",
    "agentPermissions: {kinds: {web: {destinationType: namespaced, destinationKey: webfetch,"
    " targets: {zed: no}}},"
    " ruleSets: {work: {conditions: {private: false}, rules: [{kind: web, pattern: a.test, op: ask}]}}}",
    "rules: [{pattern: 7z, op: ask, bashMatchMode: withArgs, reason: '', match: 7z x, notMatch: [7z]}]",
    "programs: {frob: nothing, acme: {flags: -v, commands: {push: {does: network-write}}}}",
    "autoMode: {hard_deny: [$defaults, deploy], soft_deny: [$replace], allow: [],"
    " environment: [$defaults, Org: Acme]}",
    "judge: {command: [ollama, run, '', 3], env: [OLLAMA_HOST], timeout: 0.5}",
]
FAULTY = [
    "[]", "rulse: []", "mode: '447'", "mode: '0448'", "beyond: allow", "unattended: maybe",
    "workspace: {a: b}",
    "agents: [a]", "data: [a]", "rules: {}", "rules: [a]", "rules: [{pattern: a}]", "rules: [{op: ask}]",
    "rules: [{pattern: '', op: ask}]", "rules: [{pattern: [a], op: ask}]",
    f"rules: [{{pattern: {'a' * 4097}, op: ask}}]",
    "rules: [{pattern: a, op: ask, conditions: {b: }}]", "agentPermissions: {agentPermissions: {}}",
    "kinds: {bash: {targets: {zed: 3}}}", "roles: {a: {}}", "roles: {A: {tools: [Read]}}",
    "roles: {2nd: {tools: [Read]}}",
    "roles: {a: {tools: [Bash], rules: [{pattern: a, op: allow}]}}",
    "programs: {a: {commands: {b: {dose: read}}}}",
    "autoMode: {allow: [deploy]}", "autoMode: {allow: [$defaults, $replace]}", "autoMode: {allow: $defaults}",
    "judge: {command: a}", "judge: {timeout: 1}", "judge: {command: [a], timeout: 51}",
    "judge: {command: [a], env: [A=1]}",
]


def load(scratch, text):
    return scratch.ambit("policy", "show", "--policy", scratch.write("policy.yaml", text))


def test_the_program_prints_the_published_schema(scratch):
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    assert scratch.ambit("policy", "schema").stdout == TEXT


def test_both_accept_and_refuse_the_same_files(scratch):
    validator = jsonschema.Draft7Validator(SCHEMA)
    for text in SOUND + FAULTY:
        verdicts = (validator.is_valid(yaml.safe_load(text)), load(scratch, text).returncode == 0)
        assert verdicts == (text in SOUND,) * 2, text[:200]


def keys(name):
    return DEFINED[name]["properties"]


@pytest.mark.parametrize("text, choices", [
    ("%: 1", keys("policy")),
    ("beyond: %", keys("policy")["beyond"]["enum"]),
    ("unknown: %", keys("policy")["unknown"]["enum"]),
    ("rules: [{%: 1}]", keys("rule")),
    ("rules: [{pattern: a, op: %}]", keys("rule")["op"]["enum"]),
    ("rules: [{pattern: a, op: ask, kind: %}]", keys("rule")["kind"]["examples"]),
    ("rules: [{pattern: a, op: ask, bashMatchMode: %}]", DEFINED["matchMode"]["enum"]),
    ("ruleSets: {a: {%: 1}}", keys("ruleSet")),
    ("kinds: {a: {%: 1}}", keys("kind")),
    ("kinds: {a: {destinationType: %}}", keys("kind")["destinationType"]["enum"]),
    ("kinds: {bash: {targets: {%: true}}}", keys("kind")["targets"]["propertyNames"]["enum"]),
    ("roles: {a: {%: 1}}", keys("role")),
    ("autoMode: {%: 1}", keys("autoMode")),
    ("judge: {%: 1}", keys("judge")),
], ids=lambda value: value if isinstance(value, str) else "")
def test_both_know_the_same_words(scratch, text, choices):
    """For a word that resembles none, the loader lists all that it knows."""
    known = re.search("use one of (.*)", load(scratch, text.replace("%", "z" * 20)).stderr)[1]
    assert set(known.split(", ")) == set(choices) - {None}
