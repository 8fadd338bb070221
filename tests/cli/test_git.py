"""What the reason names when a git command would lose work in a real repository."""
import json

import pytest


@pytest.fixture
def project(scratch):
    scratch.write("project/plan.md", "first")
    scratch.git("add", ".")
    scratch.git("commit", "-qm", "Start")
    return scratch


def reason(project, command):
    decision = json.loads(project.ambit("check", "--json", command).stdout)
    assert decision["verdict"] == "ask"
    return decision["reasons"][0]["message"]


def test_a_dropped_stash_is_named(project):
    for name in ("older", "newer"):
        project.write("project/plan.md", name)
        project.git("stash", "push", "-m", name)
    newer, older = "stash@{0} (On main: newer)", "stash@{1} (On main: older)"
    assert reason(project, "git stash drop") == f"throws away {newer}"
    assert reason(project, "git stash drop 'stash@{1}'") == f"throws away {older}"
    assert reason(project, "git stash clear") == f"throws away {newer}, {older}"
    assert reason(project, "git stash && git stash drop") == "throws stashed work away"


def test_a_deleted_branch_is_named_if_it_alone_holds_its_commits(project):
    project.git("branch", "merged")
    project.git("switch", "-qc", "topic")
    project.git("commit", "-q", "--allow-empty", "-m", "Work")
    project.git("switch", "-q", "main")
    assert reason(project, "git branch -D merged topic").startswith("deletes topic, whose commits")
    assert reason(project, "git branch -D merged") == "deletes a branch that may be unmerged"
