"""Policy files on disk: finding, caching, trusting and editing them."""
import pytest

USER = ".config/ambit/policy.yaml"
PROJECT = "project/.ambit/policy.yaml"
DENY_LS = "mode: 0447\nrules:\n  - {pattern: ls, op: deny}\n"


def verdict(scratch, command, *args, **options):
    result = scratch.ambit("check", *args, command, **options)
    assert result.returncode < 64, result.stderr
    return result.stdout.split()[0]


@pytest.mark.parametrize("name, text", [
    ("a.yml", DENY_LS), ("a.yaml", "\ufeff" + DENY_LS.replace("\n", "\r\n")),
    ("a.yaml", DENY_LS.encode("utf-16")),
    ("a.yaml", "x-base: &deny {op: deny}\nrules: [{<<: *deny, pattern: ls}]")])
def test_files_load_as_people_save_them(scratch, name, text):
    scratch.write(f".config/ambit/{name}", text)
    scratch.write(".config/ambit/empty.yaml", "")
    for ignored in [".#a.yaml", "a.yaml~", "README.md", "old.yaml/a.yaml"]:
        scratch.write(f".config/ambit/{ignored}", "[")
    assert verdict(scratch, "ls") == "deny"


def test_the_policy_flag_takes_the_place_of_the_users_folder(scratch):
    scratch.write(USER, DENY_LS)
    other = scratch.write("other/a.yaml", "rules: [{pattern: pwd, op: deny}]")
    for place in [other, other.parent]:
        assert [verdict(scratch, command, "--policy", place) for command in ["ls", "pwd"]] == ["allow",
                                                                                               "deny"]


BOMB = "x-0: &a0 [x]\n" + "".join(f"x-{i}: &a{i} [{f'*a{i - 1}, ' * 9}]\n" for i in range(1, 30))


@pytest.mark.parametrize("text, cause", [("rulse: []", "policy.yaml:1:1"), (BOMB, "aliases expand"),
                                         ("#" * (8 << 20) + "\n", "8 MiB")], ids=["key", "bomb", "size"])
def test_a_policy_that_does_not_load_fails_the_check(scratch, text, cause):
    scratch.write(USER, text)
    for result in [scratch.ambit("check", "ls"), scratch.ambit("policy", "check"),
                   scratch.ambit("deny", "x")]:
        assert result.returncode >= 64 and cause in result.stderr


def test_a_dangling_link_is_no_empty_policy(scratch):
    (scratch.home / ".config").mkdir()
    (scratch.home / ".config/ambit").symlink_to("moved")
    assert "link to nothing" in scratch.ambit("check", "ls").stderr


def test_a_project_cannot_have_another_file_quoted(scratch):
    (scratch.project / ".ambit").mkdir()
    (scratch.home / PROJECT).symlink_to(scratch.write("diary", "private: words"))
    result = scratch.ambit("check", "ls")
    assert result.returncode == 65 and "private" not in result.stderr


def test_the_cache_is_never_stale_and_is_rebuilt_when_damaged(scratch):
    for word in ["one", "two"]:
        scratch.write(USER,
                      f"unknown: ask\nrules: [{{pattern: {word}, op: deny}}]\nprograms: {{frob: nothing}}")
        expected = ["deny" if command == word else "ask" for command in ["one", "two"]] + ["allow"]
        assert [verdict(scratch, command) for command in ["one", "two", "frob"]] == expected
    [cache] = (scratch.home / ".local/state/ambit/cache").iterdir()
    whole = cache.read_bytes()
    for damaged in [b"", whole[:100], whole.replace(b"two", b"owt")]:
        cache.write_bytes(damaged)
        assert verdict(scratch, "two") == "deny"
        assert cache.read_bytes() == whole


def test_the_policy_is_the_same_from_the_cache(scratch):
    scratch.write(USER,
                  "agentPermissions: {unknown: ask, rules: [{pattern: a, op: ask, conditions: {x: 1}}]}\n"
                  "workspace: [~/lib]\nagents: {a: review}\nprograms: {frob: nothing}")
    first, second = (scratch.ambit("policy", "show").stdout for _ in range(2))
    assert first == second and f"{scratch.home / USER}:4" in first


def test_trust_shows_what_it_loosens_and_ends_with_any_change(scratch):
    scratch.write(PROJECT, "rules: [{pattern: frob, op: allow}]\n")
    assert "+   - {pattern: frob, op: allow}" in scratch.ambit("trust", "--dry-run").stdout
    assert verdict(scratch, "frob") == "unknown"
    for undo in [lambda: scratch.write("project/.ambit/more.yaml", ""),
                 lambda: scratch.ambit("trust", "--revoke"),
                 lambda: scratch.write(PROJECT, "rules: [{pattern: frob, op: allow}] # edited\n")]:
        assert scratch.ambit("trust").returncode == 0
        assert verdict(scratch, "frob") == "allow"
        undo()
        assert verdict(scratch, "frob") == "unknown"


@pytest.mark.parametrize("command", ["ambit trust", "ambit allow frob", "echo > .ambit/x.yaml",
                                     f"echo > ~/{USER}", "touch ~/.local/state/ambit/trust/x"])
def test_the_agent_cannot_grant_itself_anything(scratch, command):
    scratch.write(USER,
                  "mode: 7777\nrules: [{pattern: ambit *, op: allow}, {kind: edit, pattern: /**, op: allow}]")
    assert verdict(scratch, command) == "ask"


def test_adding_a_rule_keeps_comments_and_happens_once(scratch):
    file = scratch.write(USER, "# mine\nrules:\n  - {pattern: a, op: ask}  # why\n")
    for _ in range(2):
        assert scratch.ambit("deny", "ls", "--reason", "Use: tree").returncode == 0
    assert file.read_text() == ("# mine\nrules:\n  - {pattern: a, op: ask}  # why\n"
                                '  - {pattern: ls, op: deny, reason: "Use: tree"}\n')
    assert verdict(scratch, "ls -l") == "deny"
    assert "always overrules" in scratch.ambit("allow", "ls -l").stderr


def test_a_rule_that_would_not_load_is_not_written(scratch):
    message = scratch.ambit("allow", "--kind", "hazard", "deplyo").stderr
    assert message.startswith("ambit: the new rule:") and "did you mean" in message
    assert not (scratch.home / USER).exists()


def test_a_rule_is_not_added_again_in_another_spelling(scratch):
    file = scratch.write(USER, "rules:\n- {kind: mcp, pattern: docs, op: deny}\n")
    assert scratch.ambit("deny", "--kind", "mcp", "mcp__docs").stdout.startswith(f"Already in {file}:2")
    assert scratch.ambit("deny", "--kind", "mcp", "docs2").stdout.startswith(f"Added to {file}:3")


def test_a_fallback_that_a_stricter_one_hides_is_noted(scratch):
    assert scratch.ambit("deny", "*").stderr == ""
    assert "stricter" in scratch.ambit("allow", "*").stderr


def test_a_link_does_not_make_the_home_folder_a_workspace(scratch):
    (scratch.home / "link").symlink_to(scratch.home)
    scratch.write(USER, "workspace: [~/link]")
    assert verdict(scratch, "touch ~/notes") == "ask"


def test_a_project_rule_trusts_only_what_the_user_wrote(scratch):
    scratch.ambit("allow", "--project", "one")
    scratch.ambit("allow", "--project", "two")
    assert verdict(scratch, "one; two") == "allow"
    scratch.write("project/.ambit/cloned.yaml", "mode: 7777")
    assert "ambit trust" in scratch.ambit("allow", "--project", "three").stderr
    assert verdict(scratch, "three") == "unknown"


def test_policy_check_fails_on_an_example_that_does_not_hold(scratch):
    scratch.write(USER, "rules: [{pattern: git push *, op: deny, match: [git -C . push]}]")
    assert scratch.ambit("policy", "check").stdout == "1 file, 1 rule, 1 example: ok\n"
    scratch.write(PROJECT, "rules: [{pattern: frob, op: allow, match: [frob x]}]")
    assert scratch.ambit("policy", "check").returncode == 1


def test_a_file_in_utf16_is_located_in_and_never_edited(scratch):
    file = scratch.write(USER, DENY_LS.encode("utf-16"))
    assert "UTF-16" in scratch.ambit("deny", "x").stderr and file.read_bytes() == DENY_LS.encode("utf-16")
    scratch.write(USER, DENY_LS.replace("deny", "dney").encode("utf-16"))
    assert scratch.ambit("check",
                         "ls").stderr.endswith('policy.yaml:3: unknown op "dney" (did you mean "deny"?)\n')


def test_overlay_files_load_unchanged(scratch):
    scratch.write(".config/ambit/00-base.yaml", """
agentPermissions:
  kinds:
    bash: {destinationType: namespaced, destinationKey: bash, supportsMatchMode: true,
           defaultMatchMode: exact, wildcardSuffix: " *", targets: {opencode: true, zed: true}}
    external_directory: {destinationType: namespaced, destinationKey: external_directory,
                         targets: {zed: false}}
    permission_key: {destinationType: top_level}
  rules:
    - {kind: bash, pattern: "*", op: ask}
    - {kind: bash, pattern: git tag, op: deny, bashMatchMode: withArgs}
    - {kind: external_directory, pattern: "{{ .chezmoi.homeDir }}/notes/**", op: allow}
""")
    scratch.write(".config/ambit/10-work.yaml", """
agentPermissions:
  rules: [{kind: bash, pattern: frob, op: allow}]
  ruleSets:
    work: {conditions: {private: false}, rules: [{kind: bash, pattern: pwd, op: deny}]}
""")
    expected = {"other": "ask", "git tag v1": "deny", "git tag": "allow", "touch ~/notes/a": "allow",
                "frob": "allow",
                "pwd": "deny"}
    assert {command: verdict(scratch, command) for command in expected} == expected
