"""Tournaments through races, outages, wrong clocks and tables that cannot be read, in virtual time."""

import asyncio

import pytest

from tests.domain.operations.virtual_time import now, run
from tests.domain.operations.world import Fault
from tests.domain.tournaments.evening import TIMING, make_tournament, signed_in
from tests.domain.tournaments.sql_world import SqlWorld

pytestmark = pytest.mark.usefixtures("clean_log")


def play_out(story, people, nodes=2):
    async def told():
        async with SqlWorld(1, TIMING, nodes=nodes).running() as world:
            everyone = await signed_in(world, people)
            try:
                await story(world, *everyone)
            finally:
                for each in everyone:
                    each.disconnect()

    run(told())


async def arrive(tournament_id, *people):
    for each in people:
        each.connect()
        await each.join(tournament_id)


async def seconds_until(condition, most=200):
    began = now()
    while not condition():
        assert now() < began + most
        await asyncio.sleep(0.1)
    return now() - began


async def states(tournament_id, *people):
    tournament = await people[0].ask(lambda node: node.tournaments.find(tournament_id))
    found = [
        await each.ask(lambda node, each=each: node.tournaments.standing_of(tournament, each.user)) for each in people
    ]
    return [each.state.name for each in found]


async def close_table_of(entrant):
    await entrant.ask(lambda node: node.moderation.close_table(entrant.table.id, None))


@pytest.mark.parametrize("has_entered", [False, True])
def test_two_joins_in_one_commit_leave_someone_active_in_one_tournament(has_entered):
    async def story(world, anna, boris):
        cups = [await make_tournament(anna, 2) for _ in range(2)]
        for cup in cups if has_entered else ():
            await anna.join(cup)
            await anna.ask(lambda node, cup=cup: node.tournaments.pause(anna.user, cup))
        # Both wait behind another's commit, and so share the next.
        world.choose_fault = lambda _number, call: Fault.STALL if call == "write_batch" else None
        ahead = asyncio.create_task(boris.block(anna))
        await asyncio.sleep(0.1)
        world.choose_fault = lambda _number, _call: None
        await asyncio.gather(ahead, *map(anna.join, cups))

        assert sorted([*await states(cups[0], anna), *await states(cups[1], anna)]) == ["PAUSED", "WAITING"]

    play_out(story, 2, nodes=1)


def test_someone_in_two_tournaments_that_start_together_is_active_in_one():
    async def story(_world, anna):
        cups = [await make_tournament(anna, 2, starts_in=5) for _ in range(2)]
        for cup in cups:
            await anna.join(cup)
        await asyncio.sleep(8)

        assert sorted([*await states(cups[0], anna), *await states(cups[1], anna)]) == ["PAUSED", "WAITING"]

    play_out(story, 1)


def test_a_table_or_a_tournament_that_cannot_be_read_holds_up_nobody_else(caplog):
    async def story(world, anna, boris, vera):
        unreadable, cup = [await make_tournament(anna, 2, starts_in=5) for _ in range(2)]
        await arrive(cup, anna, boris, vera)
        await vera.sit_elsewhere()
        with world.store.connection as database:
            database.execute("""UPDATE tables SET version = version + 1, snapshot = '{"value": 1}'""")
            database.execute("""UPDATE tournaments SET rules = '{"value": 1}' WHERE id = ?""", [unreadable])
            database.execute("DELETE FROM audit")
        await seconds_until(lambda: anna.table, most=10)

        assert await states(cup, anna, boris, vera) == ["PLAYING", "PLAYING", "PAUSED"]

    play_out(story, 3)
    assert {record.message for record in caplog.records} <= {"a record is not understood, and is left as it is"}
    caplog.clear()


def test_someone_who_joins_in_mid_game_elsewhere_finishes_it_and_sees_its_results():
    async def story(_world, anna, boris, vera):
        cup, own = await make_tournament(anna, 2), await anna.sit_elsewhere()
        await vera.ask(lambda node: node.seats.join(vera.user, own.id))
        vera.connect()
        await arrive(cup, anna, boris)
        await seconds_until(lambda: not anna.table)

        assert 5 <= await seconds_until(lambda: anna.table) <= 8
        assert anna.table is boris.table

    play_out(story, 3)


def test_last_rivals_wait_ninety_seconds_for_a_slow_game():
    async def story(_world, anna, boris, *slow):
        cup = await make_tournament(anna, 2)
        for each in slow:
            each.think_seconds = 6
        await arrive(cup, *slow)
        await seconds_until(lambda: slow[0].table)
        await arrive(cup, anna, boris)
        await seconds_until(lambda: anna.table)
        await close_table_of(anna)

        assert 89 <= await seconds_until(lambda: anna.table) <= 95

    play_out(story, 4)


@pytest.mark.parametrize("is_outage,state", [(True, "WAITING"), (False, "PAUSED")])
def test_being_unseen_pauses_nobody_if_the_outage_was_ours(is_outage, state):
    async def story(world, anna, boris):
        cup = await make_tournament(anna, 2)
        await arrive(cup, anna, boris)
        await seconds_until(lambda: anna.table)
        anna.disconnect()
        boris.disconnect()
        if is_outage:
            world.stop_store(30)
        await asyncio.sleep(30)
        # Their own requests would show that they are online.
        await world.hosts[0].node.moderation.close_table(anna.table.id, None)

        assert await states(cup, anna, boris) == [state, state]

    play_out(story, 2)


def test_dealing_goes_on_when_the_time_is_put_back():
    async def story(world, anna, boris):
        world.store.clock_error = 3600
        await asyncio.sleep(2)
        cup = await make_tournament(anna, 2, starts_in=3600)
        await arrive(cup, anna, boris)
        await seconds_until(lambda: anna.table)
        await close_table_of(anna)
        world.store.clock_error = 0

        assert await seconds_until(lambda: anna.table) <= 8

    play_out(story, 2)
