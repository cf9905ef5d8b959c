"""What keeps the event loop turning while sockets come and go by the thousand, and what measures it."""

import asyncio
import gc
import json
import subprocess
import sys
import time

import pytest

from durak_online.api.access.rates import BUDGET, Rate
from durak_online.api.errors import CodedError
from durak_online.api.execution.fast.plans import FastExecutor
from durak_online.api.transport.burst_spreader import BurstSpreader
from durak_online.web.serving.http_protocol import HttpProtocol
from tests.support.limits import stop_the_clock
from tests.support.marks import SQLITE_ONLY
from tests.support.server import environment
from tests.support.waiting import PATIENCE_SECONDS, eventually

pytestmark = SQLITE_ONLY


async def test_a_pause_of_the_event_loop_shows_in_the_metrics(anyone):
    value = anyone.server.app.services.metrics.registry.get_sample_value

    asyncio.get_running_loop().call_soon(time.sleep, 0.3)

    await eventually(lambda: value("durak_loop_longest_pause_seconds") > 0.25)
    assert value("durak_loop_pause_seconds_bucket", {"le": "0.25"}) < value("durak_loop_pause_seconds_count")


async def test_a_burst_is_let_through_in_order_and_the_next_few_wait_for_time_to_pass(monkeypatch):
    spreader, loop, passed, totals = BurstSpreader(), asyncio.get_running_loop(), [], []
    now = loop.time()
    monkeypatch.setattr(loop, "time", lambda: now)
    for number in range(100):
        spreader.call(lambda number=number: passed.append(number))
    spreader.turn().cancel()

    last = spreader.turn()
    while not last.done():
        for _ in range(12):
            await asyncio.sleep(0)
        totals.append(len(passed))
        now += 0.002

    assert passed == list(range(100))
    assert totals == [*range(4, 101, 4), 100]


def test_a_spreader_outlives_its_event_loop_as_under_a_hosts_test_client():
    spreader = BurstSpreader()

    async def take_turn():
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await spreader.turn()

    assert [asyncio.run(take_turn()) for _ in range(20)] == [None] * 20


async def test_closed_connections_are_freed_with_no_garbage_collection(anyone):
    ann = await anyone.guest()
    table = await ann.do("tableCreate", name="Watched")
    state = anyone.server.server_state
    gc.collect()
    gc.disable()
    try:
        async with ann.watching(table["id"]) as updates:
            await anext(updates)
        async with anyone.raw_socket() as silent, anyone.raw_socket() as cut_off:
            await cut_off.send(json.dumps({"type": "connection_init", "payload": ann.headers}))
            cut_off.transport.abort()
            await (await silent.ping())
        await eventually(lambda: not state.tasks)

        def alive():
            kinds = {"SocketProtocol", "ServerProtocol", "Handler", "TokenWatch", "HttpProtocol"}
            found = [each for each in gc.get_objects() if type(each).__name__ in kinds]
            return [each for each in found if not (isinstance(each, HttpProtocol) and each in state.connections)]

        await eventually(lambda: not alive())
    finally:
        gc.enable()


@pytest.mark.parametrize("document", ['mutation { tableLeave(tableId: "x") { table { id } } }', "{ viewer { id } }"])
async def test_requests_past_a_limit_are_freed_with_no_garbage_collection(anyone, document):
    ann = await anyone.guest()
    await ann.query(document)
    stop_the_clock(anyone.server)
    rates = anyone.server.app.services.rates
    rates.charge(ann.id, BUDGET)
    for _ in range(Rate.MUTATIONS.most):
        rates.spend(Rate.MUTATIONS, ann.id)

    def alive():
        return sum(type(each) in (CodedError, FastExecutor) for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = alive()
        [error] = (await ann.execute(document))["errors"]

        assert error["extensions"]["code"] == "RATE_LIMITED"
        await eventually(lambda: alive() <= before)
    finally:
        gc.enable()


OLD_GARBAGE = """
import gc, sys
from durak_online.web.serving.garbage import GarbageCollector

garbage, start = GarbageCollector(), sys.getallocatedblocks()
full_collections = lambda: gc.get_stats()[-1]["collections"]
before = full_collections()
sockets = [[[] for _ in range(300)] for _ in range(1000)]
garbage.collect_if_grown(len(sockets))
assert full_collections() == before, "open connections explain that growth"

for socket in sockets:
    socket.append(socket)
del sockets, socket
for _ in range(60):
    garbage.collect_if_grown(0)
assert full_collections() == before + 1
assert sys.getallocatedblocks() < 1.5 * start
"""


def test_a_full_collection_waits_until_memory_has_grown_for_no_reason_and_then_frees_it():
    subprocess.run([sys.executable, "-c", OLD_GARBAGE], env=environment(), check=True)


CHURN = """
import gc
from durak_online.web.serving.garbage import GarbageCollector

garbage, tables = GarbageCollector(), [[] for _ in range(50_000)]
young = lambda: len(gc.get_objects(0)) + len(gc.get_objects(1))
gc.collect()
for connections, is_few in ((10, False), (10_000, True)):
    for start in range(0, len(tables), 1000):
        for place in range(start, start + 1000):
            tables[place] = []
        garbage.collect_young(connections)
    assert (young() < 1000) is is_few, young()
"""


def test_in_a_crowd_the_young_stay_few_although_each_new_object_replaces_an_old_one():
    subprocess.run([sys.executable, "-c", CHURN], env=environment(), check=True)
