"""Real worker processes. They yield to everything else, so tests ask again until one finds time to answer."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
import uvloop

from durak_online.domain.bots.judgement import judge
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import normal_move
from durak_online.domain.game.rules import Rules
from durak_online.domain.runtime.ports import Unavailable
from durak_online.web.bot_workers import pool, worker
from durak_online.web.bot_workers.pool import ProcessThinker
from tests.domain.bots.samples import movers, unruly_game
from tests.support.waiting import eventually

HOST = """
import asyncio
from durak_online.domain.bots.self_play import seeded_deal
from durak_online.domain.game.rules import Rules
from durak_online.domain.bots.sight import sight_of
from durak_online.web.bot_workers.pool import ProcessThinker

async def main():
    game = seeded_deal(Rules(), "host")
    async with ProcessThinker() as thinker:
        print(await thinker.think(sight_of(game, game.bout.attacker), 30), flush=True)
        await asyncio.Event().wait()

asyncio.run(main())
"""
ENVIRONMENT = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}


def sights():
    for seed in range(20):
        for game, history in unruly_game(Rules(max_players=2), seed):
            for seat in movers(game) if game.stock else []:
                yield sight_of(game, seat, history)


def considered(sight):
    choice = worker.answer(worker.Question(sight, effort=1, seconds=60))
    return None if choice == worker.WAIT else sight.legal_moves[choice]


def quick(sight):
    # With two players, the normal bot leaves nothing to chance.
    return normal_move(sight, rng=None)


@pytest.fixture(scope="module")
def puzzle():
    """A position where thinking changes the move."""
    return next(sight for sight in sights() if considered(sight) not in (None, quick(sight)))


def workers(parent=None):
    found = []
    for child in psutil.Process(parent).children():
        with suppress(psutil.NoSuchProcess):
            if pool.WORKER in child.cmdline():
                found.append(child)
    return found


async def until_it_thinks(thinker, sight):
    expected = considered(sight)
    async with asyncio.timeout(120):
        while await thinker.think(sight, 30) != expected:
            pass


async def test_a_worker_starts_on_first_use_at_the_lowest_priority_and_ends_with_the_thinker(puzzle):
    async with ProcessThinker(workers=1) as thinker:
        assert workers() == []
        await until_it_thinks(thinker, puzzle)
        [worker] = workers()
        assert worker.nice() == 19

    assert not worker.is_running()


def test_it_works_on_uvloop(puzzle):
    async def main():
        async with ProcessThinker() as thinker:
            await until_it_thinks(thinker, puzzle)
            return workers()

    assert not any(worker.is_running() for worker in uvloop.run(main()))


async def test_a_dead_worker_is_replaced(puzzle):
    async with ProcessThinker(workers=1) as thinker:
        await until_it_thinks(thinker, puzzle)
        [first] = workers()

        first.kill()

        assert await thinker.think(puzzle, 30) in puzzle.legal_moves
        await until_it_thinks(thinker, puzzle)
        assert workers() not in ([], [first])


async def test_a_frozen_worker_costs_a_quick_move_and_its_late_answer_is_not_taken_for_the_next(puzzle):
    other = next(sight for sight in sights() if considered(sight) is None)
    async with ProcessThinker(workers=1) as thinker:
        await until_it_thinks(thinker, puzzle)
        [worker] = workers()

        worker.suspend()
        assert await thinker.think(other, 0.1) == quick(other)
        worker.resume()

        assert await thinker.think(puzzle, 30) in puzzle.legal_moves
        assert workers() == [worker]


async def test_a_worker_that_stays_frozen_is_replaced(puzzle, monkeypatch):
    async with ProcessThinker(workers=1) as thinker:
        await until_it_thinks(thinker, puzzle)
        [worker] = workers()
        worker.suspend()

        with monkeypatch.context() as patch:
            patch.setattr(pool, "FROZEN_SECONDS", 0.05)
            assert await thinker.think(puzzle, 30) == quick(puzzle)

        await until_it_thinks(thinker, puzzle)
        assert not worker.is_running()


@pytest.mark.parametrize("seconds_left", [0, -3])
async def test_with_no_time_left_it_plays_a_quick_move_without_a_worker(puzzle, seconds_left):
    async with ProcessThinker() as thinker:
        assert await thinker.think(puzzle, seconds_left) == quick(puzzle)
        assert workers() == []


async def test_a_crowd_shares_the_workers_and_thinks_less(puzzle, monkeypatch):
    efforts, ask = [], ProcessThinker.ask

    async def recorded(thinker, question, kind):
        efforts.append(question.effort)
        return await ask(thinker, question, kind)

    monkeypatch.setattr(ProcessThinker, "ask", recorded)
    async with ProcessThinker(workers=2) as thinker:
        moves = await asyncio.gather(*(thinker.think(puzzle, 30) for _ in range(40)))

        assert set(moves) <= set(puzzle.legal_moves)
        assert len(workers()) == 2
    assert efforts[0] == 0.2


async def test_a_frozen_review_holds_up_no_bot_and_a_dead_one_is_an_outage(puzzle, eager_workers, caplog):
    async with ProcessThinker(workers=1) as thinker:
        assert await thinker.judge(puzzle) == judge(puzzle)
        [first] = workers()
        first.suspend()
        review = asyncio.create_task(thinker.judge(puzzle))
        await eventually(lambda: not thinker._idle)

        await until_it_thinks(thinker, puzzle)

        first.kill()
        with pytest.raises(Unavailable):
            await review
    assert "failed in a review" in caplog.text


async def test_judgements_share_one_worker_and_one_that_is_given_up_leaves_it_usable(puzzle, eager_workers):
    other = next(sight for sight in sights() if judge(sight) != judge(puzzle))
    async with ProcessThinker(workers=2) as thinker:
        await thinker.judge(puzzle)
        [only] = workers()
        only.suspend()
        given_up = asyncio.create_task(thinker.judge(other))
        await eventually(lambda: not thinker._idle)
        given_up.cancel()
        later = asyncio.gather(thinker.judge(puzzle), thinker.judge(other))
        only.resume()

        assert await later == [judge(puzzle), judge(other)]
        assert workers() == [only]


async def test_a_review_waits_for_the_bots_that_are_thinking(puzzle, eager_workers):
    async with ProcessThinker(workers=1) as thinker:
        moves = asyncio.gather(*(thinker.think(puzzle, 30) for _ in range(3)))
        await asyncio.sleep(0)

        await thinker.judge(puzzle)

        assert moves.done() and len(workers()) == 1
        await moves


async def test_an_adder_who_is_not_awaited_may_be_told_to_wait():
    sight = next(sight for sight in sights() if considered(sight) is None and quick(sight))

    assert sight.bout.phase == "DEFENDING"

    async with ProcessThinker() as thinker:
        await until_it_thinks(thinker, sight)


async def test_a_worker_ends_when_its_server_is_killed():
    host = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOST, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=ENVIRONMENT
    )
    try:
        assert (await host.stdout.readline()).startswith(b"ATTACK")
        assert len(workers(host.pid)) == 1
    finally:
        host.kill()

    # The worker shares the host's stderr, which therefore ends only when both are gone.
    async with asyncio.timeout(120):
        assert await host.communicate() == (b"", b"")


def test_a_worker_imports_no_framework():
    code = f"import sys, {worker.__name__}; print(*sys.modules)"

    modules = subprocess.check_output([sys.executable, "-c", code], env=ENVIRONMENT, text=True).split()

    assert not {"asyncio", "strawberry", "starlette", "sqlalchemy", "pydantic"} & set(modules)


def test_the_server_imports_no_numpy():
    code = "import sys, durak_online.web.app, durak_online.web.cli; print(*sys.modules)"

    assert "numpy" not in subprocess.check_output([sys.executable, "-c", code], env=ENVIRONMENT, text=True).split()
