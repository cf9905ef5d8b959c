"""Playing in a tournament, and following it. The simulation in `tests/domain` covers who waits how long."""

import pytest

from tests.support.marks import sqlite_only
from tests.support.playing import play_out
from tests.support.practice import start_practice
from tests.support.tournaments import (
    UPDATED,
    bring_forward,
    create,
    dealt_table_of,
    in_seconds,
    join,
    read,
    rows_of,
    try_to,
    with_status,
)


async def test_a_game_that_outlasts_the_end_counts_and_the_subscription_ends_with_the_final_standings(anyone):
    ann, bob, stranger = await anyone.guests(3)
    tournament_id = await create(ann, rules={"deckSize": 24})
    practice = await start_practice(ann, "6S 7S", "8S", trump="AH")
    async with ann.socket() as socket:
        updates = await socket.subscribe(UPDATED, id=tournament_id)
        for entrant in (ann, bob):
            await join(entrant, tournament_id)
        table_id = await dealt_table_of(ann)
        table = await stranger.table(table_id)
        assert (table["host"], table["freeSeats"], table["viewerCanJoin"]) == (None, 0, False)
        assert (await ann.table(practice["id"]))["status"] == "CLOSED"
        assert await anyone.query("{ tables { totalCount } }") == {"tables": {"totalCount": 0}}
        await bring_forward(anyone, tournament_id, "ends_at")
        finishing = await updates.until(lambda each: each["status"] == "FINISHING")
        assert finishing == await read(ann, tournament_id) and finishing["tables"][0]["id"] == table_id
        assert (await try_to(stranger, "Join", tournament_id))["userErrors"][0]["code"] == "NOT_ALLOWED"

        await play_out([ann, bob], table_id)
        *_, last = [update async for update in updates]

    players = sorted((await anyone.table(table_id))["game"]["players"], key=lambda each: each["place"])
    points = [50, 50] if players[0]["outcome"] == "DRAW" else [100, 0]
    assert {row[0]: row[2:] for row in rows_of(last)} == {
        player["user"]["id"]: (won, 1) for player, won in zip(players, points, strict=True)
    }
    assert last["status"] == "FINISHED" and last == await read(ann, tournament_id)
    listed = await anyone.query(
        f'{{ tournaments {{ nodes {{ id }} }} user(id: "{ann.id}") {{ games {{ nodes {{ isRated }} }} }} }}'
    )
    assert listed == {
        "tournaments": {"nodes": [{"id": tournament_id}]},
        "user": {"games": {"nodes": [{"isRated": True}]}},
    }
    assert (await try_to(ann, "Cancel", tournament_id))["userErrors"][0]["code"] == "NOT_ALLOWED"


async def test_someone_seated_at_the_start_begins_paused_and_a_leaver_must_stay_out(anyone):
    ann, bob, seated = await anyone.guests(3)
    tournament_id = await create(ann, startsAt=in_seconds(600), isPrivate=True)
    await seated.do("tableCreate", name="Elsewhere")
    for entrant in (ann, bob, seated):
        await join(entrant, tournament_id)
    await bring_forward(anyone, tournament_id, "starts_at")
    table_id = await dealt_table_of(ann)
    await ann.do("messageSend", tableId=table_id, text="Good luck")
    document = f'{{ table(id: "{table_id}") {{ viewerCanReadChat unratedReason tournament {{ id }} }} }}'
    assert (await seated.query(document))["table"] == {
        "viewerCanReadChat": False,
        "unratedReason": "KIND_OF_TABLE",
        "tournament": {"id": tournament_id},
    }

    await bob.do("tableLeave", tableId=table_id)
    await ann.do("tableLeave", tableId=table_id)
    found = await with_status(bob, tournament_id, "RUNNING")
    assert rows_of(found) == [(ann.id, 1, 50, 1), (seated.id, 2, 0, 0), (bob.id, 3, 0, 1)]
    assert [row["state"] for row in found["standings"]["nodes"]] == ["WAITING", "PAUSED", "PAUSED"]
    assert in_seconds(30) < found["viewerStanding"]["canReturnAt"] < in_seconds(61)
    [error] = (await try_to(bob, "Join", tournament_id))["userErrors"]
    assert error["code"] == "NOT_ALLOWED" and "You left a game" in error["message"]


@sqlite_only
@pytest.mark.parametrize("fast_path", ["on", "off"])
async def test_subscribers_get_their_own_row_and_any_page_with_no_read_of_their_own(serve, fast_path):
    anyone = await serve(FAST_PATH=fast_path)
    entrants = sorted(await anyone.guests(3), key=lambda each: each.id)
    tournament_id = await create(entrants[0], startsAt=in_seconds(600))
    for entrant in entrants:
        await join(entrant, tournament_id)
    selection = """(ID: $id) {
      top: standings(first: 1) { edges { cursor node { user { id } } } pageInfo { hasNextPage } }
      rest: standings(first: $first, after: $after) { nodes { rank user { id } } pageInfo { hasPreviousPage } }
      viewerStanding { user { id } }
    } }"""
    declared = "($id: ID!, $first: Int!, $after: String) {"
    query = f"query {declared} tournament{selection.replace('ID:', 'id:')}"
    subscription = f"subscription {declared} tournamentUpdated{selection.replace('ID:', 'tournamentId:')}"
    cursor = (await anyone.query(query, id=tournament_id, first=0))["tournament"]["top"]["edges"][0]["cursor"]
    page, store = {"id": tournament_id, "first": 5, "after": cursor}, anyone.server.app.store
    expected = [((await each.query(query, **page))["tournament"], await read(each, tournament_id)) for each in entrants]
    assert [row["user"]["id"] for row in expected[0][0]["rest"]["nodes"]] == [each.id for each in entrants[1:]]

    async with anyone.socket() as spectator:
        assert (await anext(await spectator.subscribe(UPDATED, id=tournament_id)))["viewerStanding"] is None
        store.tournament_standings = store.standing_of = store.tournament_tables = None
        for entrant, (paged, whole) in zip(entrants, expected, strict=True):
            async with entrant.socket() as socket:
                assert await anext(await socket.subscribe(subscription, **page)) == paged
                assert await anext(await socket.subscribe(UPDATED, id=tournament_id)) == whole
        too_many = await spectator.execute(
            UPDATED.replace("standings {", "standings(first: 101) {"), {"id": tournament_id}
        )
        assert too_many["errors"][0]["message"] == "`first` must be from 0 to 100."
