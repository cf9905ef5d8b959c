"""Two nodes on PostgreSQL and Redis act as one server."""

import asyncio
from collections import Counter
from itertools import cycle

import pytest
from redis.asyncio import Redis

from tests.support.client import visitor
from tests.support.playing import dealt_table, own_move, play_seat
from tests.support.server import embedded_server
from tests.support.waiting import eventually

pytestmark = [pytest.mark.postgres, pytest.mark.redis]


def events_in(updates, kind):
    return [event for update in updates for event in update["events"] if event["__typename"] == kind]


async def until_finished(stream):
    updates = [await anext(stream)]
    while updates[-1]["table"]["status"] != "FINISHED":
        updates.append(await anext(stream))
    return updates


async def test_a_game_is_played_with_each_request_at_the_other_node(two_nodes):
    here, there = await two_nodes()
    players = [await here.guest("Ann"), await there.guest("Bob"), await here.guest("Cat")]
    table_id, urls = await dealt_table(players, deckSize=24), cycle([here.url, there.url])

    async with here.watching(table_id) as near, there.watching(table_id) as far:
        version = (await anext(near))["table"]["version"]
        await anext(far)
        played = []
        for player in cycle(players):
            table = await player.but(url=next(urls)).table(table_id)
            assert table["version"] == version
            if table["status"] == "FINISHED":
                break
            if move := own_move(table):
                version = (await player.but(url=next(urls)).do("movePlay", seenVersion=version, **move))["version"]
                played.append((version, move["kind"]))

        for stream in (near, far):
            moves = events_in(await until_finished(stream), "MovePlayed")
            assert [(move["version"], move["move"]["kind"]) for move in moves] == played


async def test_each_timeout_fires_once_though_both_nodes_set_a_timer(two_nodes):
    here, there = await two_nodes(MOVE_SECONDS=0.15, ADD_SECONDS=0.15, GRACE_SECONDS=0)
    ann, bob = await here.guest("Ann"), await there.guest("Bob")
    table_id = await dealt_table([ann, bob])

    for player in cycle([ann, bob]):
        await player.do("messageSend", tableId=table_id, text="This node changed the table last.")
        if (await player.table(table_id))["status"] == "FINISHED":
            break

    async with here.watching(table_id, after_version=1) as stream:
        updates = [await anext(stream)]
    assert [move["timedOut"] for move in events_in(updates, "MovePlayed")] == [True] * 12
    assert {player["outcome"] for player in updates[0]["table"]["game"]["players"]} == {"ABANDONED"}


async def test_a_bot_plays_on_after_the_node_that_dealt_has_gone(shared):
    async with embedded_server(BOT_DELAY_SECONDS=0, **shared) as staying:
        async with embedded_server(BOT_DELAY_SECONDS=2, **shared) as leaving, visitor(leaving.url) as anyone:
            guest = await anyone.guest("Ann")
            table = await guest.do("tableCreate", name="Practice", maxPlayers=3, deckSize=24)
            for _ in range(2):
                await guest.do("botAdd", tableId=table["id"], level="NORMAL")
        async with visitor(staying.url) as anyone:
            updates = await play_seat(anyone.but(token=guest.token), table["id"])

    moves = events_in(updates, "MovePlayed")
    assert {move["seat"] for move in moves} == {0, 1, 2}
    assert not any(move["timedOut"] for move in moves)


async def test_watching_at_one_node_keeps_a_seat_that_the_other_would_free(two_nodes):
    here, there = await two_nodes(IDLE_SEAT_SECONDS=3)
    ann, bob = await here.guests(2)
    table_id = (await ann.do("tableCreate", name="Waiting"))["id"]

    async with ann.but(url=there.url).watching(table_id) as stream:
        await anext(stream)
        await bob.do("tableJoin", tableId=table_id)
        update = await stream.until(lambda update: events_in([update], "SeatLeft"))

    [left] = events_in([update], "SeatLeft")
    assert (left["user"]["id"], left["reason"]) == (bob.id, "IDLE")

    async def is_closed():
        return (await here.table(table_id))["status"] == "CLOSED"

    await eventually(is_closed)


async def test_a_read_marker_moved_at_one_node_shows_at_the_other(two_nodes):
    here, there = await two_nodes()
    ann, bob = await here.guests(2)
    table_id = await dealt_table([ann, bob])
    for text in ("One", "Two", "Three"):
        await ann.do("messageSend", tableId=table_id, text=text)

    async with bob.but(url=there.url).watching(table_id) as stream:
        assert (await anext(stream))["table"]["viewerUnreadCount"] == 3
        await bob.do("chatMarkRead", tableId=table_id, upTo=2)
        assert (await bob.but(url=there.url).table(table_id))["viewerUnreadCount"] == 1
        await ann.do("messageSend", tableId=table_id, text="Four")
        assert (await anext(stream))["table"]["viewerUnreadCount"] == 2


async def test_the_lobby_at_one_node_follows_tables_at_the_other(two_nodes):
    here, there = await two_nodes()
    ann, bob = await here.guests(2)

    async with there.socket() as socket:
        lobby = await socket.subscribe("subscription { lobbyUpdated { nodes { name freeSeats } } }")
        assert await anext(lobby) == {"nodes": []}
        table_id = (await ann.do("tableCreate", name="Evening"))["id"]
        assert await anext(lobby) == {"nodes": [{"name": "Evening", "freeSeats": 3}]}
        await bob.do("tableJoin", tableId=table_id)
        assert await anext(lobby) == {"nodes": [{"name": "Evening", "freeSeats": 2}]}


async def test_forty_quick_games_at_once_fill_ten_tables(two_nodes):
    here, there = await two_nodes()
    guests = [*await here.guests(20), *await there.guests(20)]

    tables = await asyncio.gather(*(guest.do("quickGame") for guest in guests))

    assert list(Counter(table["id"] for table in tables).values()) == [4] * 10
    lobby = await here.query("{ tables { totalCount nodes { status } } }")
    assert lobby["tables"] == {"totalCount": 10, "nodes": [{"status": "PLAYING"}] * 10}


async def test_joining_two_tables_at_two_nodes_at_once_takes_one_seat(two_nodes):
    here, there = await two_nodes()
    ann, *hosts = await here.guests(3)
    ids = [(await host.do("tableCreate", name="Open"))["id"] for host in hosts]

    for _ in range(10):
        await asyncio.gather(
            ann.do("tableJoin", tableId=ids[0]), ann.but(url=there.url).do("tableJoin", tableId=ids[1])
        )
        assert sorted([len((await there.table(table_id))["seats"]) for table_id in ids]) == [1, 2]


async def test_one_key_sent_to_both_nodes_at_once_counts_once(two_nodes):
    here, there = await two_nodes()
    ann = await here.guest("Ann")
    table_id = (await ann.do("tableCreate", name="Echo"))["id"]

    for number in range(1, 11):
        message = {"tableId": table_id, "text": "Hello", "idempotencyKey": str(number)}
        replies = await asyncio.gather(*(ann.but(url=node.url).do("messageSend", **message) for node in (here, there)))
        assert [reply["number"] for reply in replies] == [number, number]


async def test_a_node_hears_of_a_table_only_while_someone_watches_it_there(two_nodes, redis):
    here, there = await two_nodes()
    table_id = (await (await here.guest("Ann")).do("tableCreate", name="Quiet"))["id"]

    async with Redis.from_url(redis.url) as client:

        async def listening_nodes_are(count):
            channels = await client.pubsub_channels(f"*{table_id}*")
            listening = sum(nodes for _, nodes in await client.pubsub_numsub(*channels))
            return listening == count and not await client.pubsub_numpat()

        assert await listening_nodes_are(0)
        async with there.watching(table_id) as first, there.watching(table_id) as second:
            await anext(first), await anext(second)
            await eventually(lambda: listening_nodes_are(1))
        await eventually(lambda: listening_nodes_are(0))
