"""docs/api/testing.md: each position is played, and shows what the page says."""

import json
import re

import pytest

from tests.docs.pages import block, page, table_under
from tests.docs.walk import Walk
from tests.support.marks import SQLITE_ONLY

pytestmark = SQLITE_ONLY

PAGE = "api/testing.md"
POSITIONS = dict(re.findall(r"^(### [^\n]+)\n.*?```json\n(.*?)```", page(PAGE), re.MULTILINE | re.DOTALL))


@pytest.fixture
def starts_migrated():
    return True


def quoted(cell):
    return re.findall("`(.+?)`", cell)


def value_at(data, path):
    if not path or data is None:
        return data
    if isinstance(data, list):
        return [value_at(item, path) for item in data]
    return value_at(data[path[0]], path[1:])


async def send(client, operation, **variables):
    [payload] = (await client.query(block(PAGE, "graphql", f"mutation {operation}("), **variables)).values()
    assert payload["userErrors"] == []
    return payload


async def play(client, table_id, move, viewer_seat=0):
    if move == "TIMEOUT":
        return await send(client, "RunOut", tableId=table_id)
    seat, *words = move.split()
    variables = dict(zip(("kind", "card", "target"), words, strict=False), tableId=table_id)
    if int(seat) == viewer_seat:
        return await send(client, "Own", **variables)
    return await send(client, "Puppet", seat=int(seat), **variables)


async def follow_section(client, heading, **changes):
    """Starts from a section's position, makes its moves, and checks what it says is then seen."""
    position = {**json.loads(POSITIONS[heading]), **changes}
    table_id = (await send(client, "Position", position=position))["table"]["id"]
    async with client.socket() as socket:
        updates = await socket.subscribe(block(PAGE, "graphql", "subscription Screen"), tableId=table_id)
        await anext(updates)
        for moves, sights in table_under(PAGE, heading):
            for move in quoted(moves):
                await play(client, table_id, move, position.get("viewerSeat", 0))
                update = await updates.until(lambda update: update["events"])
            screen = {**update["table"]["game"], "events": update["events"]}
            said = {path: json.loads(value) for path, value in (sight.split(": ") for sight in quoted(sights))}
            assert said
            assert {path: value_at(screen, path.split(".")) for path in said} == said


async def test_the_first_example_ends_in_a_draw(anyone):
    ann = await anyone.guest()
    table_id = (await Walk(PAGE).run(ann, "mutation Position"))["table"]["id"]

    for move in ("0 ATTACK 7S", "1 DEFEND 9S 7S"):
        await play(ann, table_id, move)

    assert value_at(await ann.table(table_id), ["game", "players", "outcome"]) == ["DRAW", "DRAW"]


@pytest.mark.parametrize("heading", re.findall("^### .+", page(PAGE), re.MULTILINE))
async def test_a_ready_position_shows_what_the_page_says(anyone, heading):
    await follow_section(await anyone.guest(), heading)


async def test_the_teams_win_can_be_played_from_the_losing_side(anyone):
    await follow_section(await anyone.guest(), "### A team's win", viewerSeat=1)
