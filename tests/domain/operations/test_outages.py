"""Clocks, seats and read markers across exactly timed failures."""

import asyncio
from contextlib import aclosing, suppress

import pytest

from durak_online.domain.game.events import MovePlayed
from durak_online.domain.runtime.ports import Unavailable
from tests.domain.operations.scenario import Line
from tests.domain.operations.stories import dealt_table, simulated
from tests.domain.operations.virtual_time import now
from tests.domain.operations.world import Fault
from tests.faults.party import insist

pytestmark = pytest.mark.usefixtures("clean_log")


async def first_timeout(world, table_id):
    for _ in range(120):
        await asyncio.sleep(1)
        for write in world.store.writes[table_id]:
            if write.events and isinstance(write.events[0], MovePlayed):
                return write.events[0].at
    raise AssertionError("nobody was timed out")


@pytest.mark.parametrize("nodes", [1, 2])
@pytest.mark.parametrize("frozen", [False, True], ids=["down", "frozen"])
def test_a_clock_starts_afresh_after_an_outage_of_any_length_over_six_seconds(nodes, frozen):
    async def time_left_after(world, seconds):
        table_id, *_ = await dealt_table(world)
        await asyncio.sleep(world.rng.uniform(20, 30))
        world.stop_store(seconds, frozen=frozen)
        # As a probe of `/readyz` does.
        await asyncio.sleep(world.rng.uniform(0, 4))
        for _ in range(2):
            with suppress(Unavailable):
                await world.hosts[0].node.runtime.heartbeat.beat()
        return await first_timeout(world, table_id) - world.outages[0].end

    for tenths in range(62, 130, 3):
        assert 31 <= simulated(lambda world, at=tenths: time_left_after(world, at / 10), nodes, tenths) < 35


@pytest.mark.parametrize("frozen", [False, True], ids=["down", "frozen"])
def test_a_deadline_in_a_short_outage_leaves_time_to_send_the_move_again(frozen):
    async def story(world):
        table_id, *_ = await dealt_table(world)
        await asyncio.sleep(28)
        world.stop_store(3.5, frozen=frozen)
        return await first_timeout(world, table_id) - world.outages[0].end

    assert 4 <= simulated(story) < 8


def test_a_deadline_in_a_quick_restart_leaves_time_to_reconnect():
    async def story(world):
        table_id, *_ = await dealt_table(world)
        await asyncio.sleep(29.5)
        world.hosts[0].crash()
        back_at = now() + 2
        return await first_timeout(world, table_id) - back_at

    assert 4 <= simulated(story, nodes=1) < 8


def test_a_node_whose_store_takes_heartbeats_but_no_moves_waits_before_it_tries_a_timeout_again():
    async def story(world):
        table_id, *_ = await dealt_table(world)
        full_until = now() + 32
        world.choose_fault = lambda _, call: call == "commit" and now() < full_until and Fault.FAIL
        return await first_timeout(world, table_id) - full_until

    assert 3 <= simulated(story, nodes=1) < 8


def test_the_other_node_keeps_the_clock_of_a_node_that_died():
    async def story(world):
        table_id, *_ = await dealt_table(world)
        dealt_at = world.store.tables[table_id].match.clock_started_at
        await asyncio.sleep(30)
        world.hosts[0].crash()
        return await first_timeout(world, table_id) - dealt_at

    assert 31 <= simulated(story) < 33


def test_a_read_marker_whose_news_was_lost_still_reaches_the_other_node():
    async def story(world):
        table_id, ann, bob = await dealt_table(world)
        here, there = (host.node for host in world.hosts)
        await here.chat.send_message(ann, table_id, "Hello")
        async with aclosing(there.table_topic.follow(bob.id, table_id)) as updates:
            before = await anext(updates)
            world.choose_fault = lambda _, call: call == "news" and Fault.LOSE
            await here.chat.mark_read(bob, table_id, 1)
            world.choose_fault = lambda *_: None
            await asyncio.sleep(3)
            await here.games.contribute(ann, table_id, "next")
            return before.table.viewer_unread_count, (await anext(updates)).table.viewer_unread_count

    assert simulated(story) == (1, 0)


def test_a_lone_node_does_not_answer_from_before_a_commit_that_landed_after_it_failed():
    async def story(world):
        table_id, ann, _ = await dealt_table(world)
        node = world.hosts[0].node
        world.choose_fault = lambda _, call: call == "commit" and Fault.LAND_LATE
        with pytest.raises(Unavailable):
            await node.chat.send_message(ann, table_id, "Hello")
        await node.seats.find(ann.id, table_id)
        await asyncio.sleep(3)
        return (await node.seats.find(ann.id, table_id)).last_message_number

    assert simulated(story, nodes=1) == 1


@pytest.mark.parametrize("seed", range(20))
def test_quick_games_at_once_on_three_nodes_fill_tables_though_calls_fail(seed):
    async def sit_down(line):
        await insist(line.sign_in)
        await insist(line.quick_game)

    async def story(world):
        faults = [Fault.FAIL, Fault.FAIL_AFTER]
        world.choose_fault = lambda _, call: call == "commit" and world.rng.random() < 0.2 and world.rng.choice(faults)
        await asyncio.gather(*(sit_down(Line(world, 0)) for _ in range(40)))
        return [len(table.seats) for table in world.store.tables.values()]

    assert simulated(story, nodes=3, seed=seed) == [4] * 10
