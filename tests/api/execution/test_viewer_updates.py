"""Most moves send two viewer updates, so the web client's must come from what the topic has read already."""

import pytest

from durak_online.api.execution.executor import SlicedExecutor
from durak_online.domain.tables import views
from tests.api.execution.test_our_documents import CLIENT
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import dealt_table, own_move

pytestmark = SQLITE_ONLY

[SUBSCRIPTION] = [each for each in CLIENT if "viewerUpdated" in each]
QUERY = SUBSCRIPTION.replace("subscription ", "query ").replace("viewerUpdated", "viewer")


async def first_update(client, document=SUBSCRIPTION):
    async with client.socket() as socket:
        return await anext(await socket.subscribe(document))


@pytest.mark.parametrize("fast_path", ["on", "off"])
async def test_an_update_says_what_the_query_does(serve, fast_path):
    ann, bob, cat, dan = await (await serve(FAST_PATH=fast_path)).guests(4)
    table_id = await dealt_table([ann, bob])
    await bob.do("messageSend", tableId=table_id, text="Hello")
    await ann.do("styleUpdate", colorId="green")
    for other in (dan, cat):
        await ann.do("userBlock", userId=other.id)

    for each in (ann, bob, cat):
        assert await first_update(each) == (await each.query(QUERY))["viewer"]


async def test_the_web_clients_update_needs_no_executor(anyone, monkeypatch):
    players = await anyone.guests(2)
    table_id = await dealt_table(players)
    monkeypatch.setattr(SlicedExecutor, "execute_operation", None)

    assert (await first_update(players[0]))["table"]["id"] == table_id


async def test_a_move_builds_its_public_view_once_for_the_table_and_the_viewers(anyone, monkeypatch):
    players = await anyone.guests(2)
    table_id = await dealt_table(players)
    attacker = players[(await anyone.table(table_id))["game"]["attackerSeat"]]
    move, built, build = own_move(await attacker.table(table_id)), [], views._public_view

    async with attacker.socket() as socket, attacker.watching(table_id) as at_table:
        of_viewer = await socket.subscribe(SUBSCRIPTION)
        await anext(at_table), await anext(of_viewer)
        monkeypatch.setattr(views, "_public_view", lambda table: built.append(table.version) or build(table))
        await attacker.do("movePlay", **move)
        await of_viewer.until(lambda viewer: not viewer["isAwaited"])

        assert built == [(await anext(at_table))["table"]["version"]]


async def test_a_second_device_starts_from_the_table_as_it_is_now(anyone):
    players = await anyone.guests(3)
    table_id = await dealt_table(players)
    game = (await anyone.table(table_id))["game"]
    attacker, onlooker = players[game["attackerSeat"]], players[3 - game["attackerSeat"] - game["defenderSeat"]]
    document = "subscription { viewerUpdated { table { version } } }"

    async with onlooker.socket() as first_device:
        await anext(await first_device.subscribe(document))
        await attacker.do("movePlay", **own_move(await attacker.table(table_id)))

        assert (await first_update(onlooker, document))["table"]["version"] == (await anyone.table(table_id))["version"]
