"""Reading the manual, so that what it shows is what is tested."""

import re

from tests.support.server import ROOT

# These have tests of their own, and names of operations that the pages beside them may use too.
_APART = ("relay.md", "testing.md")


def page(name):
    """A page's text, or that of the pages in a folder that are tested together."""
    path = ROOT / "docs" / name
    if path.is_dir():
        return "\n".join(each.read_text() for each in sorted(path.glob("*.md")) if each.name not in _APART)
    return path.read_text()


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page(name), re.MULTILINE | re.DOTALL)


def block(name, language, containing):
    [found] = [text for text in blocks(name, language) if containing in text]
    return found


def table_under(name, heading):
    """The cells of the first table after a heading, less its header."""
    rows = re.search(r"(^\|.*\n)+", page(name).split(f"\n{heading}\n")[1], re.MULTILINE)[0].splitlines()
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows[2:]]
