"""The project's Markdown pages, and as much of Markdown as their tests need."""
import re
import textwrap
from typing import NamedTuple

from conftest import ROOT

PAGES = {str(page.relative_to(ROOT)): page for pattern in ("*.md", "docs/**/*.md")
         for page in sorted(ROOT.glob(pattern))}
FENCED = re.compile(r"^ *(?P<fence>`{3,}|~{3,}) *(?P<language>\w*)[^`\n]*\n"
                    r"(?P<body>(?s:.*?))^ *(?P=fence) *$", re.MULTILINE)


class Block(NamedTuple):
    language: str
    lines: list
    first_line: int


def blocks(text):
    return [Block(found["language"], textwrap.dedent(found["body"]).splitlines(),
                  text.count("\n", 0, found.start("body")) + 1) for found in FENCED.finditer(text)]


def links(text):
    prose = re.sub(r"(`+).+?\1", "", FENCED.sub("", text))
    return re.findall(r"\]\(<?([^)>\s]+)", prose) + re.findall(r"^\[[^]^]+\]: +(\S+)", prose, re.MULTILINE)


def anchors(text):
    """The names that GitHub gives the headings, and those written as HTML."""
    prose = FENCED.sub("", text)
    names = set(re.findall(r'<a (?:id|name)="([^"]+)"', prose))
    for heading in re.findall(r"^#{1,6} +(.+?) *$", prose, re.MULTILINE):
        words = re.sub(r"\]\(.*?\)", "", heading).lower()
        name = first = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        repeats = 0
        while name in names:
            repeats += 1
            name = f"{first}-{repeats}"
        names.add(name)
    return names
