"""The audit's precision and recall on the public settings files that are kept beside the project, as a gate.

audit-labels.tsv lists each real problem in them. It is model-labelled.
"""
import json
import pathlib

import pytest

from conftest import ROOT

CONFIGS = ROOT.parent / "shared/data/configs"
LABELS = pathlib.Path(__file__).with_name("audit-labels.tsv")


@pytest.mark.skipif(not CONFIGS.exists(), reason="the settings files are not here")
def test_precision_and_recall(scratch):
    for file in CONFIGS.glob("*/**/*.*"):
        if file.is_file():
            scratch.write(f"project/{file.relative_to(CONFIGS)}".replace("/dot-", "/."), file.read_bytes())
    report = json.loads(scratch.ambit("audit", "--project-only", "--format", "json").stdout)
    found = {(one["file"], one["check"], one["line"]) for one in report["findings"]}
    rows = [row.split("\t") for row in LABELS.read_text().splitlines()]
    real = {(file, check, int(line)) for file, check, lines in rows for line in lines.split()}

    right = len(found & real)
    print(f"{right} of {len(found)} findings are right; {right} of {len(real)} problems are found")
    assert (report["coverage"]["read"], report["coverage"]["unreadable"]) == (36, 0)
    assert right / len(found) >= 0.98, sorted(found - real)
    assert right / len(real) >= 0.95, sorted(real - found)
