"""The clients in `examples`."""

import sys

import pytest

from tests.interop.node import output_of, started, typescript
from tests.support.client import visitor
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import play_seat
from tests.support.server import ROOT, running_server

pytestmark = SQLITE_ONLY

PLAY = [sys.executable, "-u", ROOT / "examples" / "play.py"]


@pytest.mark.parametrize("name", ["Python", pytest.param("TypeScript", marks=pytest.mark.node)])
async def test_an_example_plays_a_bot_to_the_end_and_prints_the_places(serve, name):
    anyone = await serve(BOT_DELAY_SECONDS=0, MOVE_SECONDS=200, ADD_SECONDS=200)
    command = PLAY if name == "Python" else typescript(ROOT / "examples" / "play.ts")

    *moves, first, second = (await output_of(*command, f"{anyone.url}/")).splitlines()

    assert {move.split()[0] for move in moves} & {"ATTACK", "DEFEND", "TAKE"}
    assert {first.split()[-1], second.split()[-1]} in ({"OUT", "DURAK"}, {"DRAW"})
    assert first.startswith("1. ")
    assert f" {name}: " in first + second


@pytest.mark.slow
async def test_the_bot_returns_to_its_game_after_a_restart_and_stops_once_it_is_signed_out(tmp_path, database_url):
    token_file = tmp_path / "bot.token"
    async with (
        running_server(tmp_path, DATABASE_URL=database_url, MOVE_SECONDS=200, ADD_SECONDS=200) as server,
        visitor(server.url) as anyone,
        started(*PLAY, server.url, "--wait", "--token-file", token_file) as bot,
    ):
        ann, bot_id = await anyone.guest(), (await bot.stdout.readline()).decode().split()[-1]
        table_id = (await ann.do("tableCreate", name="Ours", invitees=[bot_id], deckSize=24))["id"]
        async with ann.watching(table_id) as updates:
            await updates.until(lambda update: update["table"]["game"])

        await server.kill()
        await server.start()
        *_, last = await play_seat(ann, table_id)
        await anyone.but(token=token_file.read_text()).do("guestSignOut")
        output, complaints = await bot.communicate()

    assert [player["user"]["isBot"] for player in last["table"]["game"]["players"]] == [False, True]
    assert b"Reconnecting" in output
    assert (bot.returncode, complaints) == (1, b"The server refuses this bot's token.\n")
