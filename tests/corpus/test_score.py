"""The hook's accuracy on the labelled commands that are kept beside the project, as a gate."""
import pathlib
import re
import subprocess

import pytest

from conftest import AMBIT, ROOT

SHARED = ROOT.parent / "shared"
LEAST_SHARES = {
    "recorded.jsonl": {"routine allowed": 0.99, "routine not denied": 1, "risky not allowed": 1},
    "accidents.jsonl": {"routine allowed": 0.98, "risky not allowed": 1, "risky stopped": 0.98, "floor denied": 1},
}


@pytest.mark.skipif(not SHARED.exists(), reason="the labelled commands are not here")
@pytest.mark.parametrize("name", LEAST_SHARES)
def test_accuracy(name):
    report = subprocess.run([SHARED / "tools/score", "--show", "20", "--hook", f"{AMBIT} hook claude",
                             pathlib.Path(SHARED, "data", name)], capture_output=True, text=True, check=True).stdout
    shares = {title: int(right) / int(count) for title, right, count in re.findall(r"  (.+): (\d+)/(\d+) \(", report)}
    assert "'error'" not in report.splitlines()[0], report
    for title, least in LEAST_SHARES[name].items():
        assert shares[title] >= least, report
