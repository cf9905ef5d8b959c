"""What the generated requests cannot reach: values that break, sharing, and bounded caches."""

import asyncio
import gc
import sys
from contextlib import AsyncExitStack

import pytest
from msgspec.structs import replace

from durak_online.api.execution.executor import SlicedExecutor
from durak_online.api.execution.fast import plans
from durak_online.api.execution.operation import Execution
from durak_online.api.execution.requests import GraphQLRequest
from durak_online.domain.tables import views
from durak_online.web.app import create_app
from durak_online.web.settings import Settings
from tests.api.execution.test_our_documents import CLIENT
from tests.support.client import visitor
from tests.support.limits import metric
from tests.support.playing import dealt_table, own_move, play_out
from tests.support.server import context_for, embedded_server

[WEB_CLIENT_SUBSCRIPTION] = [each for each in CLIENT if "tableUpdated" in each]
MORE_BROKEN_VALUES = [{"version": 2**31}, {"version": "seven"}, {"status": "LOST"}, {"seats": [None]}, {"host": 5}]


@pytest.fixture
def completions(monkeypatch):
    """The values that compiled selections have been run on."""
    values, compile_selection = [], plans.compile_selection

    def spying(*arguments):
        compiled = compile_selection(*arguments)
        return compiled and (lambda value, audience: values.append(value) or compiled(value, audience))

    monkeypatch.setattr(plans, "compile_selection", spying)
    return values


async def test_spectators_share_one_encoding_and_players_never_do(anyone, completions):
    ann, bob, *spectators = await anyone.guests(7)
    table_id = await dealt_table([ann, bob])
    attacker = [ann, bob][(await anyone.table(table_id))["game"]["attackerSeat"]]
    move = own_move(await attacker.table(table_id))
    russian = anyone.but(headers={"Accept-Language": "ru"})

    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(each.socket()) for each in (ann, bob, anyone, russian, *spectators)]
        streams = [await socket.subscribe(WEB_CLIENT_SUBSCRIPTION, tableId=table_id) for socket in sockets]
        await asyncio.gather(*(anext(stream) for stream in streams))
        completions.clear()
        await attacker.do("movePlay", **move)
        updates = await asyncio.gather(*(anext(stream) for stream in streams))

    # One for each player, and one for each language among the rest.
    assert sum(isinstance(value, views.TableUpdate) for value in completions) == 4
    seen = [update["table"]["game"]["viewer"] for update in updates]
    assert [view and view["seat"] for view in seen] == [0, 1, *[None] * 7]


@pytest.mark.parametrize(
    "broken",
    [{"name": None}, *(pytest.param(each, marks=pytest.mark.slow) for each in MORE_BROKEN_VALUES)],
)
async def test_a_broken_value_gives_the_same_errors_on_both_paths(tmp_path, monkeypatch, broken):
    view_class, results, fallbacks = views.TableView, [], []
    for fast_path in ("on", "off"):
        async with (
            embedded_server(DATABASE_URL=f"sqlite:///{tmp_path}/{fast_path}.db", FAST_PATH=fast_path) as server,
            visitor(server.url) as anyone,
        ):
            ann = await anyone.guest()
            table_id = (await ann.do("tableCreate", name="Room"))["id"]
            with monkeypatch.context() as patch:
                patch.setattr(
                    views, "TableView", lambda *args, **kwargs: replace(view_class(*args, **kwargs), **broken)
                )
                selection = "{ name version status seats { number } host { name } }"
                queried = await ann.execute(f"query ($id: ID!) {{ table(id: $id) {selection} }}", {"id": table_id})
                async with ann.socket() as socket:
                    subscription = f"subscription ($id: ID!) {{ tableUpdated(tableId: $id) {{ table {selection} }} }}"
                    results.append((queried, await socket.execute(subscription, {"id": table_id})))
            fallbacks.append(await metric(anyone, "durak_fast_path_fallbacks_total"))

    assert results[0] == results[1]
    assert fallbacks[0] >= 2 and fallbacks[1] == 0
    assert all(result["errors"][0]["extensions"]["code"] == "INTERNAL" for result in results[0])


async def test_a_subscription_with_a_field_that_reads_the_store_goes_to_the_stock_executor(anyone):
    ann = await anyone.guest()
    table_id = (await ann.do("tableCreate", name="Room"))["id"]
    document = "subscription ($id: ID!) { tableUpdated(tableId: $id) { table { messages { nodes { text } } } } }"

    async with anyone.socket() as socket:
        updates = await socket.subscribe(document, id=table_id)
        await anext(updates)
        await ann.do("messageSend", tableId=table_id, text="hi")

        assert await anext(updates) == {"table": {"messages": {"nodes": [{"text": "hi"}]}}}


async def test_edges_node_ids_and_nodes_need_no_field_of_the_stock_executor(anyone, monkeypatch):
    ann, bob = await anyone.guests(2)
    table_id = await dealt_table([ann, bob])
    cards = "{ edges { cursor node { __typename nodeId name seated { nodeId } } } pageInfo { endCursor } }"
    table = "{ nodeId game { nodeId players { user { nodeId } } } }"
    monkeypatch.setattr(SlicedExecutor, "execute_field", None)

    async with ann.socket() as socket:
        lobby = await anext(await socket.subscribe(f"subscription {{ lobbyUpdated(first: 100) {cards} }}"))
        following = f'subscription {{ tableUpdated(tableId: "{table_id}") {{ table {table} }} }}'
        seen = (await anext(await socket.subscribe(following)))["table"]

    assert len(lobby["edges"]) == 1
    assert await ann.query(f"{{ tables(first: 100) {cards} }}") == {"tables": lobby}
    assert await ann.query(f'{{ node(nodeId: "{seen["nodeId"]}") {{ ... on Table {table} }} }}') == {"node": seen}
    assert await metric(anyone, "durak_fast_path_fallbacks_total") == 0


async def test_every_setting_of_many_directives_is_answered_rightly(anyone):
    fields = " ".join(f"f{bit}: size @include(if: $v{bit})" for bit in range(4))
    document = f"query ({' '.join(f'$v{bit}: Boolean!' for bit in range(4))}) {{ deckOptions {{ size {fields} }} }}"

    for setting in range(16):
        flags = {f"v{bit}": bool(setting >> bit & 1) for bit in range(4)}
        [option, *_] = (await anyone.query(document, **flags))["deckOptions"]
        assert list(option) == ["size", *(f"f{name[1:]}" for name, is_on in flags.items() if is_on)]


async def test_moves_leave_no_executors_for_the_garbage_collector(anyone):
    players = await anyone.guests(2)
    table_id = await dealt_table(players)
    gc.collect()
    gc.disable()
    try:
        await play_out(players, table_id)
        left = [each for each in gc.get_objects() if type(each) is plans.FastExecutor]
    finally:
        gc.enable()

    assert left == []
    assert await metric(anyone, "durak_fast_path_fallbacks_total") == 0


@pytest.mark.slow
@pytest.mark.timeout(1800)
async def test_different_documents_leave_memory_flat(tmp_path, request, monkeypatch):
    """With `--long` this sends 100,000."""
    # Or else most of the time goes on rests.
    monkeypatch.setattr("durak_online.api.access.time_slicer.SLICE_SECONDS", 0.05)
    count = 100_000 if request.config.getoption("long") else 6000
    services, execution = (
        create_app(Settings(database_url=f"sqlite:///{tmp_path}/unused.db", rate_limits=False)).services,
        Execution(),
    )

    async def blocks_after(numbers):
        for number in numbers:
            asked = GraphQLRequest(f"{{ deckOptions {{ a{number}: size }} }}")
            assert b"a%d" % number in await (await execution.prepare(asked, context_for(services))).result()
        gc.collect()
        return sys.getallocatedblocks()

    empty = await blocks_after(range(1))
    full = await blocks_after(range(2000))
    later = await blocks_after(range(2000, count))

    assert later - full < (full - empty) / 10
