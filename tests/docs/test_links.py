"""Every relative link in the docs leads to a file, and every anchor to a heading."""
import urllib.parse

import pytest

from pages import PAGES, anchors, links


def leads_somewhere(link, page):
    address = urllib.parse.urlsplit(link)
    if address.scheme:
        return True
    target = page.parent / urllib.parse.unquote(address.path) if address.path else page
    if not target.exists():
        return False
    return not address.fragment or target.suffix != ".md" or address.fragment in anchors(target.read_text())


def broken_links(page):
    return [link for link in links(page.read_text()) if not leads_somewhere(link, page)]


@pytest.mark.parametrize("name", PAGES)
def test_page(name):
    assert broken_links(PAGES[name]) == []


def test_only_broken_links_are_found(tmp_path):
    (tmp_path / "b.md").write_text("# The `--json` flag\n## Twice\n## Twice\n```sh\n# comment\n```\n")
    (tmp_path / "a.md").write_text("# Top\n[1](#top) [2](b.md#the---json-flag) [3](b.md#twice-1) `[4](x)`\n"
                                   "[5](https://example.com) [6](c.md) [7](b.md#comment)\n\n[8]: #bottom\n")
    assert broken_links(tmp_path / "a.md") == ["c.md", "b.md#comment", "#bottom"]
