"""Many at once, each over a socket of their own."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager

from tests.support.notation import position
from tests.support.playing import dealt_table, own_move
from tests.support.positions import set_position


@asynccontextmanager
async def sockets_of(clients):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(client.socket()) for client in clients]


def outcomes(payloads):
    return Counter(payload["userErrors"][0]["code"] if payload["userErrors"] else "OK" for payload in payloads)


async def moves_at(client, table_id):
    async with client.watching(table_id, after_version=0) as updates:
        return [event for event in (await anext(updates))["events"] if event["__typename"] == "MovePlayed"]


async def test_twenty_take_the_last_seat_and_one_gets_it(anyone):
    host, *crowd = await anyone.guests(21)
    table_id = (await host.do("tableCreate", name="Room", maxPlayers=2))["id"]

    async with sockets_of(crowd) as sockets:
        payloads = await asyncio.gather(*(socket.mutate("tableJoin", tableId=table_id) for socket in sockets))

    assert outcomes(payloads) == {"OK": 1, "TABLE_FULL": 19}


async def test_forty_quick_games_fill_ten_tables(anyone):
    async with sockets_of(await anyone.guests(40)) as sockets:
        tables = await asyncio.gather(*(socket.do("quickGame") for socket in sockets))

    assert sorted(Counter(table["id"] for table in tables).values()) == [4] * 10
    assert await anyone.query("{ tables(filter: {joinable: false}) { totalCount } }") == {"tables": {"totalCount": 10}}


async def test_one_person_joins_two_tables_at_once_and_sits_at_one(anyone):
    ann, *hosts = await anyone.guests(3)
    table_ids = [(await host.do("tableCreate", name="Room"))["id"] for host in hosts]

    async with sockets_of([ann, ann]) as sockets:
        for _ in range(5):
            joins = (socket.do("tableJoin", tableId=each) for socket, each in zip(sockets, table_ids, strict=True))
            await asyncio.gather(*joins)

            [seated_at] = [each for each in table_ids if (await ann.table(each))["viewerSeat"] is not None]
            assert await ann.query("{ viewer { table { id } } }") == {"viewer": {"table": {"id": seated_at}}}
            await ann.do("tableLeave", tableId=seated_at)


async def test_two_players_add_the_sixth_card_and_one_succeeds(anyone):
    players = await anyone.guests(3)
    table_id = await dealt_table(players)
    hands = ["6H KD", "AS AD AC", "7H QC"]
    await set_position(anyone, table_id, position(trump="H", hands=hands, table="6S/7S 6D/7D 6C/8C 7C/9C 8D"))

    async with sockets_of([players[0], players[2]]) as sockets:
        payloads = await asyncio.gather(
            *(
                socket.mutate("movePlay", tableId=table_id, kind="ATTACK", card=card)
                for socket, card in zip(sockets, ("6H", "7H"), strict=True)
            )
        )

    assert outcomes(payloads) == {"OK": 1, "ILLEGAL_MOVE": 1}
    assert len((await anyone.table(table_id))["game"]["pairs"]) == 6


async def test_a_move_meets_its_timeout_and_only_one_is_played(serve):
    anyone = await serve(MOVE_SECONDS=0.4, GRACE_SECONDS=0)
    clock = anyone.server.app.node.clock

    async def race(offset):
        ann, bob = await anyone.guests(2)
        async with ann.socket() as socket:
            table_id = await dealt_table([ann, bob])
            game = position(trump="H", hands=["7S 9D KC", "AS AD AC"])
            table = await set_position(anyone, table_id, game)
            moment = asyncio.Event()
            clock.call_at(table.match.deadline + offset, moment.set)
            await moment.wait()
            move = {"tableId": table_id, "kind": "ATTACK", "card": "KC", "seenVersion": table.version}
            payload = await socket.mutate("movePlay", **move)
        [first] = [move for move in await moves_at(anyone, table_id) if move["version"] == table.version + 1]
        expected = ("7S", True) if payload["userErrors"] else ("KC", False)
        assert (first["move"]["card"]["code"], first["timedOut"]) == expected

    await asyncio.gather(*(race(milliseconds / 1000) for milliseconds in range(-4, 4)))


async def test_a_move_retried_ten_times_at_once_counts_once(anyone):
    players = await anyone.guests(2)
    table_id = await dealt_table(players)
    attacker = players[(await anyone.table(table_id))["game"]["attackerSeat"]]
    move = own_move(await attacker.table(table_id))

    async with sockets_of([attacker] * 10) as sockets:
        payloads = await asyncio.gather(*(socket.mutate("movePlay", idempotencyKey="k", **move) for socket in sockets))

    assert outcomes(payloads) == {"OK": 10}
    assert len(await moves_at(anyone, table_id)) == 1
