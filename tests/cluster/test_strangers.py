"""Presence, `viewerUpdated` and the waits of a public table, on one node and across two."""

from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from tests.support.client import GraphQLErrors, visitor
from tests.support.playing import own_move
from tests.support.server import embedded_server

VIEWER = """subscription { viewerUpdated {
  user { name } isAwaited blocked { id } style { color { id } } table { id status viewerUnreadCount }
} }"""
SEATS = """subscription ($id: ID!) { tableUpdated(tableId: $id) { table {
  status anyoneCanStartAt viewerCanStart viewerCanJoin seats { label isOnline isAway isReady } game { clockSeconds }
} } }"""


@pytest.fixture(params=["one node", pytest.param("two nodes", marks=[pytest.mark.postgres, pytest.mark.redis])])
def start(request):
    return request.getfixturevalue(request.param.replace(" ", "_"))


@pytest.fixture
async def one_node(tmp_path):
    async with AsyncExitStack() as stack:

        async def start(**settings):
            url = f"sqlite:///{tmp_path}/durak.db"
            server = await stack.enter_async_context(embedded_server(DATABASE_URL=url, **settings))
            return [await stack.enter_async_context(visitor(server.url))] * 2

        yield start


@asynccontextmanager
async def following(client, document, **variables):
    async with client.socket() as socket:
        yield await socket.subscribe(document, **variables)


def marks(name, *expected):
    return lambda update: tuple(seat[name] for seat in update["table"]["seats"]) == expected


async def test_the_viewer_hears_of_each_change_that_concerns_them(start):
    here, there = await start()
    ann, bob = await here.guests(2)

    async with following(ann.but(url=there.url), VIEWER) as viewer:
        assert (await anext(viewer))["table"] is None
        table_id = (await ann.do("tableCreate", name="Test", maxPlayers=2))["id"]
        assert (await anext(viewer))["table"] == {"id": table_id, "status": "WAITING", "viewerUnreadCount": 0}
        attacker = (ann, bob)[(await bob.do("tableJoin", tableId=table_id))["game"]["attackerSeat"]]
        dealt = await anext(viewer)
        assert (dealt["table"]["status"], dealt["isAwaited"]) == ("PLAYING", attacker is ann)
        await attacker.do("movePlay", **own_move(await attacker.table(table_id)))
        assert (await anext(viewer))["isAwaited"] is (attacker is bob)
        await bob.do("messageSend", tableId=table_id, text="Hello")
        assert (await anext(viewer))["table"]["viewerUnreadCount"] == 1
        await ann.do("chatMarkRead", tableId=table_id, upTo=1)
        assert (await anext(viewer))["table"]["viewerUnreadCount"] == 0
        await ann.do("viewerRename", name="Anna")
        assert (await anext(viewer))["user"] == {"name": "Anna"}
        await ann.do("styleUpdate", colorId="green")
        assert (await anext(viewer))["style"] == {"color": {"id": "green"}}
        await ann.do("userBlock", userId=bob.id)
        assert (await anext(viewer))["blocked"] == [{"id": bob.id}]
        await ann.do("tableLeave", tableId=table_id)
        assert (await anext(viewer))["table"] is None


async def test_following_the_viewer_needs_a_token(start):
    here, _ = await start()

    async with following(here, VIEWER) as viewer:
        with pytest.raises(GraphQLErrors) as failure:
            await anext(viewer)

    assert failure.value.code == "UNAUTHENTICATED"


async def test_a_seat_goes_offline_when_its_holder_does_and_comes_back_with_them(start):
    here, there = await start(OFFLINE_SECONDS=2)
    ann = await here.guest()
    table_id = (await ann.do("tableCreate", name="Test"))["id"]

    async with following(here, SEATS, id=table_id) as updates:
        await updates.until(marks("isOnline", False))
        newcomer = await there.guest()
        assert (await newcomer.do("quickGame"))["id"] != table_id
        async with following(ann.but(url=there.url), VIEWER):
            await updates.until(marks("isOnline", True))
            assert (await (await there.guest()).do("quickGame"))["id"] == table_id


async def test_anyone_may_start_once_the_host_has_had_their_time(start):
    here, there = await start(HOST_WAIT_SECONDS=0.3)
    host, bob = await here.guest(), await there.guest()
    table_id = (await host.do("tableCreate", name="Test"))["id"]

    async with following(bob, SEATS, id=table_id) as updates:
        assert (await anext(updates))["table"]["anyoneCanStartAt"] is None
        await bob.do("tableJoin", tableId=table_id)
        assert (await updates.until(lambda update: update["table"]["viewerCanStart"]))["table"]["anyoneCanStartAt"]

    assert (await bob.do("gameStart", tableId=table_id))["status"] == "PLAYING"


async def test_everyone_being_ready_deals_and_someone_who_stays_silent_is_away_until_they_return(start):
    here, there = await start(MOVE_SECONDS=0.3, ADD_SECONDS=0.1, GRACE_SECONDS=0, AWAY_SECONDS=0.1)
    ann, bob = await here.guest(), await there.guest()
    table_id = (await ann.do("tableCreate", name="Test"))["id"]
    await bob.do("tableJoin", tableId=table_id)

    async with following(there, SEATS, id=table_id) as updates:
        await ann.do("seatReady", tableId=table_id)
        await updates.until(marks("isReady", True, False))
        assert (await bob.do("seatReady", tableId=table_id))["status"] == "PLAYING"
        await updates.until(lambda update: update["table"]["game"] and update["table"]["game"]["clockSeconds"] == 0.1)
        await updates.until(lambda update: update["table"]["status"] == "FINISHED")
        await bob.do("seatReturn", tableId=table_id)
        await updates.until(marks("isAway", True, False))


async def test_quick_game_follows_its_filter_and_keeps_away_from_removals_and_blocks(start):
    here, there = await start()
    host, removed, blocked, blocker, stranger = await here.guests(5)
    wanted = {"variant": "TRANSFER", "deckSize": 24}
    table = await host.do("quickGame", filter=wanted)
    assert table["rules"].items() >= wanted.items()
    await removed.do("tableJoin", tableId=table["id"])
    await host.do("playerRemove", tableId=table["id"], userId=removed.id)
    await host.do("userBlock", userId=blocked.id)
    await blocker.do("userBlock", userId=host.id)

    assert (await removed.but(url=there.url).refused("tableJoin", tableId=table["id"]))["code"] == "REMOVED"
    for user in (removed, blocked, blocker):
        assert (await user.but(url=there.url).do("quickGame"))["id"] != table["id"]
    assert (await stranger.do("quickGame", filter={"deckSize": 52}))["rules"]["deckSize"] == 52
    assert (await (await there.guest()).do("quickGame", filter={"variant": "TRANSFER"}))["id"] == table["id"]
