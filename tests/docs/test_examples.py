"""Every example in the docs prints what its page says. examples.py describes the notation."""
import pytest

from examples import faults_in, steps_of
from pages import PAGES


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if steps_of(page.read_text())])
def test_page(name, scratch):
    if faults := faults_in(PAGES[name].read_text(), scratch):
        pytest.fail("\n".join(f"{name}, {fault}" for fault in faults), pytrace=False)


def console(text):
    return f"```console\n{text}\n```\n"


@pytest.mark.parametrize("page", [
    console("$ pwd\n~/project\n\n$ echo oops >&2; false\noops\n$ echo $?\n1"),
    console("$ seq 5\n1\n...\n5\n$ seq 2\n1\n...\n2\n$ echo id 4f2a done\nid ... done"),
    console("$ echo a \\\n  b\na b\n$ cat <<END\n> c\n> END\nc"),
    console("$ cd ..") + "```sh\nexit\n```\n" + console("$ pwd\n~"),
    "```yaml\n# ~/a/b.yaml\nx: 'y'\n```\n" + console("$ cat ~/a/b.yaml\n# ~/a/b.yaml\nx: 'y'"),
    "- In a list:\n  ```json\n  // .a/b.json\n  {}\n  ```\n" + console("$ cat .a/b.json\n{}"),
    console("$ ambit mode ls\n0004"),
])
def test_a_true_page_passes(page, scratch):
    assert steps_of(page) and faults_in(page, scratch) == []


@pytest.mark.parametrize("example", ["$ echo a\nb", "$ echo a", "$ seq 3\n1\n2", "$ seq 3\n...\n2", "$ exit",
                                     "$ seq 2\n1...2", "$ echo abc\na.c"])
def test_a_false_page_fails(example, scratch):
    assert [fault[:7] for fault in faults_in(console(example), scratch)] == ["line 2:"]
