"""Every real settings file that is kept beside the project imports, and its policy syncs to every target."""
import json
import re

import pytest

from conftest import ROOT

CONFIGS = ROOT.parent / "shared/data/configs"
FILES = sorted(CONFIGS.rglob("*.json*"))


@pytest.mark.skipif(not FILES, reason="the settings files are not here")
@pytest.mark.parametrize("file", FILES, ids=lambda file: str(file.relative_to(CONFIGS)))
def test_imports_and_syncs_to_every_target(scratch, file):
    imported = scratch.ambit("import", "--write", file)
    assert imported.returncode == 0, imported
    assert int(re.match(r"Wrote (\d+) rule", imported.stdout)[1]) > 0

    # The file stays where its agent reads it, so its own entries are merged with ours.
    is_claude = file.name.startswith("settings")
    own = scratch.write(".claude/settings.json" if is_claude else f".config/opencode/{file.name}",
                        file.read_bytes())
    for flags in ([], ["--check"]):
        run = scratch.ambit("sync", "--host", "all", "--lift-sandbox", *flags)
        assert run.returncode == 0 and run.stdout.count(" kept") == 8, run

    (scratch.home / ".config/ambit/imported.yaml").unlink()
    assert scratch.ambit("sync", "--host", "all").returncode == 0
    if is_claude:
        assert without_empty_lists(own) == without_empty_lists(file)
    else:
        assert scratch.ambit("import", own).stdout == scratch.ambit("import", file).stdout


def without_empty_lists(file):
    settings = json.loads(file.read_bytes())
    return settings | {"permissions": {key: value for key, value in settings["permissions"].items() if value}}
