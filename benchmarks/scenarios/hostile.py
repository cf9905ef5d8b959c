"""What players notice while hostile callers do their worst, with rate limits on."""

import asyncio
import sys
import time
from random import Random
from typing import Final

from msgspec import json

from benchmarks import documents
from benchmarks.hostile_callers import BLOCKS, ENOUGH_HELD, HELD, LONG_REPLAY, WAYS, Order
from benchmarks.processes import Process, environment
from benchmarks.seeding import seed_blockers, seed_deals, seed_endless_game
from benchmarks.servers import running_durak
from benchmarks.sleepers import CLOCK_SECONDS, LATEST_CLOCK, SHORT_CLOCKS, Sleepers
from benchmarks.sockets import BrokenRun
from benchmarks.tables import Table, Tally
from benchmarks.trials import P99, SERVER_LOAD, Figures, Meter, Trial, meanwhile

CASES: Final = {f"{way} x{callers}": (way, callers) for way in WAYS for callers in (1, 10)}
HOARDING: Final = [case for case, (way, _) in CASES.items() if way in ENOUGH_HELD]
CALLING: Final = [case for case in CASES if case not in HOARDING]
SLOWDOWN: Final = "p99 over quiet p99"
REFUSALS: Final = "players' moves refused"
SHARE_PLAYED: Final = "share of moves played"
PEAK: Final = "peak memory, MB"
CAP_MB: Final = 512


async def _play_on(table: Table, period: float, tally: Tally, rng: Random) -> None:
    while True:
        try:
            await table.play_every(period, tally, rng)
        except (BrokenRun, TimeoutError):
            tally.refusals += 1
            await asyncio.sleep(period)


async def _until_over_the_cap(process: Process, seconds: float) -> None:
    """A container would kill the server there, so the trial ends."""
    end = time.perf_counter() + seconds
    while time.perf_counter() < end and process.peak_resident_bytes() <= CAP_MB * 1e6:  # noqa: ASYNC110
        await asyncio.sleep(min(seconds, 1))


async def hostile(trial: Trial) -> Figures:
    """Each trial has its own quiet spell first, on the same server."""
    size, tally, database = trial.size, Tally(), trial.folder / "durak.db"
    way, callers = CASES[trial.subject]
    period = size.busy_tables / size.moves_a_second
    # Subscriptions take time to pile up.
    seconds = max((10 if way in ENOUGH_HELD else 3) * size.seconds, CLOCK_SECONDS + 1)
    deals = await seed_deals(database, size.busy_tables + size.dozing_tables)
    game_id = await seed_endless_game(database, size.endless_steps if way == LONG_REPLAY else 0)
    blockers = await seed_blockers(database, size.blockers) if way == BLOCKS else []
    async with running_durak(trial.folder, 1, RATE_LIMITS="on", **SHORT_CLOCKS) as server:
        [process], server.ready_tables, delays = server.nodes, deals, list[float]()
        tables = await server.tables(size.busy_tables)
        sleepers = [Sleepers(table, delays) for table in await server.tables(size.dozing_tables)]
        order = Order(way, callers, process.port, seconds, tables[0].id, game_id, blockers)
        command = [sys.executable, "-m", "benchmarks.hostile_callers", json.encode(order).decode()]
        pipe = asyncio.subprocess.PIPE
        # It starts now, so that its imports are over before anything is measured, and waits for a line.
        child = await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, cwd=documents.ROOT, env=environment()
        )
        assert child.stdin and child.stdout
        try:
            await child.stdout.readline()
            async with meanwhile(_play_on(each, period, tally, Random(n)) for n, each in enumerate(tables)):
                await asyncio.sleep(size.warm_up_seconds)
                quiet = await Meter(trial, server, tally).figures_after(2 * size.seconds)
                dozing = (each.doze(server, n / len(sleepers)) for n, each in enumerate(sleepers))
                await asyncio.gather(*dozing)
                meter = Meter(trial, server, tally, {"hostile": Process(child.pid, 0)})
                child.stdin.write(b"\n")
                await _until_over_the_cap(process, seconds)
                overdue = [each.overdue_seconds() for each in sleepers]
                loud = await meter.figures_after(0.01)
            child.stdin.close()
            outcomes = json.decode((await child.communicate())[0], type=dict[str, int])
        finally:
            if child.returncode is None:
                child.kill()
                await child.wait()
        if not outcomes:
            trial.warnings.append("no hostile call had an outcome, so the callers may have been starved of CPU")
        elif (held := outcomes.get(HELD, 0)) < ENOUGH_HELD.get(way, 0):
            trial.warnings.append(f"the callers held {held} subscriptions, and the case is about {ENOUGH_HELD[way]}")
        return {
            "quiet p99, ms": quiet[P99],
            P99: loud[P99],
            SLOWDOWN: loud[P99] / quiet[P99],
            SHARE_PLAYED: loud["moves a second"] / size.moves_a_second,
            REFUSALS: tally.refusals,
            "timeouts": len(delays),
            LATEST_CLOCK: max(*delays, *overdue, 0),
            PEAK: process.peak_resident_bytes() / 1e6,
            SERVER_LOAD: loud[SERVER_LOAD],
            **{f"hostile: {outcome}": count for outcome, count in sorted(outcomes.items())},
        }
