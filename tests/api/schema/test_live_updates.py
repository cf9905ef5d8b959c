"""The table's subscription: each viewer's own view, in order, and resuming."""

import asyncio
import json
import re
from contextlib import aclosing

import pytest

from durak_online.domain.tables.operations.table_topic import BACKLOG_LIMIT
from tests.support.client import GraphQLErrors
from tests.support.playing import dealt_table, play_out
from tests.support.waiting import eventually


def cards_in(value):
    return set(re.findall(r'"code": "(\w+)"', json.dumps(value)))


async def until_over(updates):
    seen = []
    while not seen or seen[-1]["table"]["status"] != "FINISHED":
        seen.append(await anext(updates))
    return seen


async def test_nobody_is_sent_a_card_that_they_could_not_see(anyone):
    *players, leaver, spectator = await anyone.guests(5)
    table_id = await dealt_table([*players, leaver], variant="TRANSFER")
    await leaver.do("tableLeave", tableId=table_id)

    async with (
        anyone.watching(table_id) as anonymous,
        spectator.watching(table_id) as signed_in,
        leaver.watching(table_id) as gone,
    ):
        streams = [anonymous, signed_in, gone]
        firsts = [await anext(stream) for stream in streams]
        played = await play_out(players, table_id)
        watched = [[first, *await until_over(stream)] for first, stream in zip(firsts, streams, strict=True)]

    game_id = played[0][0]["table"]["game"]["id"]
    query = "query ($id: ID!) { replay(gameId: $id) { frames { events { version } hands { cards { code } } } } }"
    frames = (await anyone.query(query, id=game_id))["replay"]["frames"]
    hands = {frame["events"][0]["version"]: frame["hands"] for frame in frames}
    for seat, updates in [*enumerate(played), *((None, updates) for updates in watched)]:
        for update in updates[:-1]:
            game = update["table"]["game"]
            public = cards_in([game["trump"], game["pairs"], update["events"]])
            own = set() if seat is None else cards_in(hands[game["version"]][seat])
            assert cards_in(update) == public | own
            assert game["deal"]["seed"] is None
    events = [{update["table"]["version"]: update["events"] for update in updates[1:]} for updates in played + watched]
    assert all(each.items() <= events[-1].items() for each in events)


async def test_resuming_gives_the_events_since_a_version_once_and_in_order(anyone):
    ann, bob = await anyone.guests(2)
    table_id = await dealt_table([ann, bob], deckSize=24)
    async with anyone.watching(table_id) as live:
        start = await anext(live)
        await play_out([ann, bob], table_id)
        missed = [event for update in await until_over(live) for event in update["events"]]
    assert (start["events"], start["eventsSkipped"]) == ([], False)

    last = missed[-1]["version"]
    for after, events, skipped in [(start["table"]["version"], missed, False), (last, [], False), (last + 1, [], True)]:
        async with ann.watching(table_id, after_version=after) as resumed:
            update = await anext(resumed)
        assert (update["table"]["version"], update["events"], update["eventsSkipped"]) == (last, events, skipped)


async def test_the_subscription_completes_when_the_table_closes(anyone):
    ann = await anyone.guest()
    table_id = (await ann.do("tableCreate", name="Room"))["id"]

    async with anyone.watching(table_id) as updates:
        await anext(updates)
        await ann.do("tableLeave", tableId=table_id)
        assert [update["table"]["status"] async for update in updates] == ["CLOSED"]
    async with anyone.watching(table_id) as late:
        assert [update["table"]["status"] async for update in late] == ["CLOSED"]


@pytest.mark.parametrize(
    ("table_id", "after", "code"),
    [("0" * 24, None, "NOT_FOUND"), ("?", None, "NOT_FOUND"), ("0" * 24, -1, "BAD_REQUEST")],
)
async def test_a_subscription_that_cannot_start_gives_a_coded_error(anyone, table_id, after, code):
    async with anyone.watching(table_id, after) as updates:
        with pytest.raises(GraphQLErrors) as failure:
            await anext(updates)

    assert failure.value.code == code


async def test_a_slow_subscriber_gets_the_latest_state_and_is_told_that_events_were_skipped(anyone):
    ann = await anyone.guest()
    table_id = (await ann.do("tableCreate", name="Room"))["id"]

    async with (
        aclosing(anyone.server.app.node.table_topic.follow(None, table_id)) as slow,
        ann.watching(table_id) as quick,
    ):
        await asyncio.gather(anext(slow), anext(quick))
        for number in range(BACKLOG_LIMIT + 5):
            await ann.do("messageSend", tableId=table_id, text=str(number))
            latest = await anext(quick)
            assert not latest["eventsSkipped"]
        update = await anext(slow)

    assert (update.table.version, update.events, update.events_skipped) == (latest["table"]["version"], (), True)


async def test_a_caller_who_disconnects_does_not_stop_the_change_being_published(anyone, monkeypatch):
    ann = await anyone.guest()
    table_id = (await ann.do("tableCreate", name="Room"))["id"]
    app, committing, go_on = anyone.server.app, asyncio.Event(), asyncio.Event()
    commit = app.store.commit

    async def held(change):
        committing.set()
        await go_on.wait()
        await commit(change)

    monkeypatch.setattr(app.store, "commit", held)
    async with anyone.watching(table_id) as updates:
        await anext(updates)
        async with ann.socket() as socket:
            await socket.subscribe(f'mutation {{ botAdd(tableId: "{table_id}") {{ table {{ id }} }} }}')
            await committing.wait()
        await eventually(lambda: app.services.metrics.registry.get_sample_value("durak_connections") == 1)
        assert updates.inbox.empty()
        go_on.set()

        assert (await anext(updates))["events"][0]["user"]["isBot"]
