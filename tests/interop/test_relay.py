"""`examples/relay`, and the page that explains it."""

import re

import pytest

from tests.docs.pages import blocks
from tests.interop.node import output_of
from tests.support.marks import SQLITE_ONLY
from tests.support.server import ROOT

pytestmark = SQLITE_ONLY

EXAMPLE = ROOT / "examples/relay"


@pytest.mark.slow
@pytest.mark.node
async def test_the_example_compiles_and_passes_its_own_tests_against_a_server(serve):
    anyone = await serve(RATE_LIMITS="on", MOVE_SECONDS=200, ADD_SECONDS=200)

    output = await output_of("env", "NO_COLOR=1", f"VITE_SERVER={anyone.url}", "npm", "--prefix", EXAMPLE, "test")

    assert re.search(r"Tests +6 passed \(6\)", output)
    assert "[WARN]" not in output


def test_the_code_on_the_page_is_the_examples():
    sources = [path.read_text() for glob in ("relay.*", "src/*.ts*", "tests/*") for path in EXAMPLE.glob(glob)]
    shown = [text for language in ("json", "ts", "tsx") for text in blocks("api/relay.md", language)]

    assert len(shown) >= 6
    assert [text for text in shown if not any(text in source for source in sources)] == []
