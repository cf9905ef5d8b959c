"""Games from the deal to the places, over sockets."""

import pytest

from tests.support.playing import dealt_table, play_out, play_seat


@pytest.mark.parametrize(("count", "room"), [(2, {"deckSize": 24}), (4, {"variant": "TRANSFER", "autoPass": False})])
async def test_people_play_a_game_to_its_end_and_see_every_version(anyone, count, room):
    players = await anyone.guests(count)
    table_id = await dealt_table(players, **room)

    for updates in await play_out(players, table_id):
        versions = [update["table"]["version"] for update in updates]
        assert versions == list(range(versions[0], versions[-1] + 1))
        ended = updates[-1]["events"][-1]
        assert ended["__typename"] == "GameEnded"
        assert ended["players"] == updates[-1]["table"]["game"]["players"]
        assert all(player["place"] for player in ended["players"])


@pytest.mark.parametrize("level", ["EASY", "NORMAL", "SKILLED", "STRONG"])
async def test_one_person_plays_a_bot_to_the_end(serve, level):
    ann = await (await serve(BOT_DELAY_SECONDS=0)).guest("Ann")
    table = await ann.do("tableCreate", name="Practice", maxPlayers=2, deckSize=24)
    await ann.do("botAdd", tableId=table["id"], level=level)

    updates = await play_seat(ann, table["id"])

    moves = [event for update in updates for event in update["events"] if event["__typename"] == "MovePlayed"]
    assert {move["seat"] for move in moves} == {0, 1}
    assert not any(move["timedOut"] for move in moves)
    assert updates[-1]["table"]["status"] == "FINISHED"
