"""The clients in `examples`."""

import sys

import pytest

from tests.interop.node import output_of, typescript
from tests.support.marks import SQLITE_ONLY
from tests.support.server import ROOT

pytestmark = SQLITE_ONLY


@pytest.mark.parametrize("name", ["Python", pytest.param("TypeScript", marks=pytest.mark.node)])
async def test_an_example_plays_a_bot_to_the_end_and_prints_the_places(serve, name):
    anyone = await serve(BOT_DELAY_SECONDS=0, MOVE_SECONDS=200, ADD_SECONDS=200)
    examples = ROOT / "examples"
    command = [sys.executable, examples / "play.py"] if name == "Python" else typescript(examples / "play.ts")

    *moves, first, second = (await output_of(*command, f"{anyone.url}/")).splitlines()

    assert {move.split()[0] for move in moves} & {"ATTACK", "DEFEND", "TAKE"}
    assert {first.split()[-1], second.split()[-1]} in ({"OUT", "DURAK"}, {"DRAW"})
    assert first.startswith("1. ")
    assert f" {name}: " in first + second
